create table {schema}.ballots (id uuid not null, votes integer not null, yes integer not null);
