alter table {schema}.disputes add primary key (id);
create index on {schema}.disputes (status, at, id);
create index on {schema}.disputes (at, id);
alter table {schema}.voided add primary key (game);
