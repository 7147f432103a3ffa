create table groups (
    id               uuid primary key,
    name             text not null,
    -- The name, folded like a player's.
    key              text collate "C" not null unique,
    handicap_base    integer,
    handicap_percent integer,
    check ((handicap_base is null) = (handicap_percent is null))
);

create table group_members (
    group_id uuid not null references groups,
    player   uuid not null references players,
    primary key (group_id, player)
);

-- Boards that referees have made. The built-in ones are stated by each kind's rules.
create table boards (
    id         text collate "C" primary key,
    kind       text not null,
    stat       text not null,
    descending boolean not null,
    min_games  integer not null
);
