alter table {schema}.disputes add primary key (id);
create index on {schema}.disputes (status, at, id);
create index on {schema}.disputes (at, id);
alter table {schema}.voided add primary key (game);
create index on {schema}.disputes (by);
alter table {schema}.notices add primary key (position);
create index on {schema}.notices (game);
create index on {schema}.notices (position) where type = 'disputed';
