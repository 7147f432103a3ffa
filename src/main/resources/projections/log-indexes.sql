alter table {schema}.blocks add primary key (position);
create index on {schema}.blocks (latest, position);
