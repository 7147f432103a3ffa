alter table {schema}.fixtures add primary key (competition, fixture, side);
alter table {schema}.standings add primary key (competition, entrant);
alter table {schema}.written add primary key (competition, part);
alter table {schema}.summaries add primary key (competition);
