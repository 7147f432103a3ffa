-- Each game that is rated: finished, and of two sides or more. The arrays go by seat.
create table {schema}.games (
    game      uuid not null,
    kind      text not null,
    group_id  uuid,
    played_at timestamptz not null,
    started   bigint not null,
    players   uuid[] not null,
    sides     integer[] not null,
    -- In pending, null for a game that is no longer rated.
    places    integer[],
    disputed  boolean not null
);

-- Games as the handlers have left them, until they are rated.
create table {schema}.pending (like {schema}.games);

-- The merges of players that the ratings go by.
create table {schema}.merged (
    given uuid not null,
    heir  uuid not null
);

-- A player's rating after each game. A pool is a group, or the nil id for all games.
create table {schema}.ratings (
    player    uuid not null,
    pool      uuid not null,
    kind      text not null,
    played_at timestamptz not null,
    started   bigint not null,
    game      uuid not null,
    mu        double precision not null,
    sigma     double precision not null,
    value     integer not null,
    change    integer not null,
    -- The player's games in the pool so far, and how many of them are disputed.
    games     integer not null,
    disputed  integer not null
);

-- Everyone who has been rated in a pool, and the edition in which their rating last changed.
create table {schema}.rated (
    pool    uuid not null,
    kind    text not null,
    player  uuid not null,
    edition bigint not null
);

-- It counts the times that ratings were worked out. A merge has no position to go by.
create table {schema}.edition as select 0::bigint as number;
