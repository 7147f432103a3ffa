-- The projections. They are outside Flyway because they hold nothing of their own: when this file changes, they are
-- built again from the events. {schema} is the live schema, or the one being built beside it.
create schema {schema};

-- Axon's token store. It is in this schema so that a swap moves the token together with the rows.
create table {schema}.tokens (
    processorName text not null,
    segment       integer not null,
    token         bytea,
    tokenType     text,
    timestamp     text,
    owner         text,
    primary key (processorName, segment)
);

create table {schema}.progress (
    layout   text not null,
    position bigint not null
);

create table {schema}.games (
    game      uuid primary key,
    version   integer not null,
    -- The position of the first event, which puts games of equal time in the order they were stored.
    started   bigint not null,
    played_at timestamptz not null,
    kind      text not null,
    status    text not null,
    group_id  uuid,
    disputed  boolean not null,
    -- The game as the API shows it, without its seats.
    summary   json not null
);
create index on {schema}.games (played_at, started);

create index on {schema}.games (group_id, played_at) where group_id is not null;

create table {schema}.results (
    game      uuid not null,
    seat      integer not null,
    version   integer not null,
    started   bigint not null,
    played_at timestamptz not null,
    -- As the events have it. A merge is resolved when reading, so that it never races with a rebuild.
    player    uuid not null,
    score     integer not null,
    ranked    boolean not null,
    disputed  boolean not null,
    kind      text not null,
    status    text not null,
    group_id  uuid,
    notation  text not null,
    -- Null unless finished.
    tally     jsonb,
    sheet     json not null,
    primary key (game, seat)
);
create index on {schema}.results (player, played_at, started);
create index on {schema}.results (played_at, started, seat) where status = 'finished';
create index on {schema}.results (group_id, kind) where group_id is not null;
create index on {schema}.results (kind, played_at) where ranked;

create table {schema}.disputes (
    id      uuid primary key,
    game    uuid not null,
    version integer not null,
    at      timestamptz not null,
    by      uuid not null,
    move    integer,
    status  text not null,
    reason  text not null
);
create index on {schema}.disputes (status, at, id);

create table {schema}.broken_games (
    game   uuid primary key,
    reason text not null
);
