alter table {schema}.games add primary key (game);

alter table {schema}.results add primary key (game, seat);
create index on {schema}.results (kind) where ranked;

alter table {schema}.past add primary key (game, seat, position);
create index on {schema}.past (player);
create index on {schema}.past (kind, position);

alter table {schema}.parts add primary key (game, seat, position, dimension);

alter table {schema}.entered add primary key (game, seat, position);
create index on {schema}.entered (player, position);

alter table {schema}.changes add primary key (player, kind);
create index on {schema}.changes (kind, position);

alter table {schema}.ranks add primary key (player, board);
create index on {schema}.ranks (board, sort, since, player);
alter table {schema}.ties add primary key (board, sort);

analyze {schema}.results (game, started, position, played_at, player, seat, group_id, ranked, disputed, kind, status);

-- Only queries need these.
create index on {schema}.games (played_at, started);
create index on {schema}.games (status, played_at, started);
create index on {schema}.games (kind, played_at, started);
create index on {schema}.games (group_id, played_at) where group_id is not null;
create index on {schema}.games (kind, changed) where changed is not null;

create index on {schema}.results (player, played_at, started);
create index on {schema}.results (played_at, started, seat) where status = 'finished';
create index on {schema}.results (group_id, kind) where group_id is not null;

analyze {schema}.games (game, started, changed, played_at, group_id, disputed, kind, status);
