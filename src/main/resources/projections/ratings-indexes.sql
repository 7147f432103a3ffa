alter table {schema}.games add primary key (game);
create index on {schema}.games (kind, played_at, started);
create index on {schema}.games (group_id, kind, played_at, started) where group_id is not null;
alter table {schema}.pending add primary key (game);
alter table {schema}.merged add primary key (given);
alter table {schema}.ratings add primary key (player, pool, kind, played_at, started);
-- On an expression, so that no plan can mistake it for a way to one player's latest rating.
create index on {schema}.ratings ((kind || pool::text), played_at, started);
alter table {schema}.rated add primary key (pool, kind, player);
create index on {schema}.rated (pool, kind, edition);
