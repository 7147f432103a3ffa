alter table {schema}.ballots add primary key (id);
