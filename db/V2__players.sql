create table players (
    id         uuid primary key,
    -- Null once erased.
    name       text,
    role       text not null default 'player' check (role in ('player', 'referee', 'admin')),
    -- The player whose games these count as: the row's own id, until it is merged into another.
    counts_as  uuid not null references players,
    created_at timestamptz not null default clock_timestamp()
);
create index players_counts_as on players (counts_as);

-- Every name that leads to a player, folded so that case and Unicode form do not matter.
create table player_names (
    key    text collate "C" primary key,
    player uuid not null references players
);
create index player_names_player on player_names (player);

create table tokens (
    hash       bytea primary key,
    player     uuid not null references players,
    created_at timestamptz not null default now()
);
create index tokens_player on tokens (player);
