-- The projections. They are outside Flyway because they hold nothing of their own: when this file changes, they are
-- built again from the events. {schema} is the live schema, or the one being built beside it.
create schema {schema};

-- Axon's token store. It is in this schema so that it is dropped together with the rows that it speaks of.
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
    position bigint not null,
    -- New with each rebuild, so that nodes let go of the boards they remember.
    build    uuid not null default gen_random_uuid()
);

create table {schema}.games (
    game      uuid not null,
    -- The position of the first event, which puts games of equal time in the order they were stored.
    started   bigint not null,
    played_at timestamptz not null,
    group_id  uuid,
    disputed  boolean not null,
    kind      text not null,
    status    text not null,
    -- The game's JSON as the API shows it, without names.
    summary   text not null
);

create table {schema}.results (
    game      uuid not null,
    started   bigint not null,
    played_at timestamptz not null,
    -- As the events have it. A merge is resolved when reading, so that it never races with a rebuild.
    player    uuid not null,
    seat      integer not null,
    score     integer not null,
    group_id  uuid,
    ranked    boolean not null,
    won       boolean not null,
    disputed  boolean not null,
    kind      text not null,
    status    text not null,
    notation  text not null,
    -- Null unless finished.
    tally     jsonb
);

-- When each player's finished games of a kind last changed. A node brings its boards up to date from this.
create table {schema}.changes (
    player   uuid not null,
    position bigint not null,
    kind     text not null
);

create table {schema}.disputes (
    id     uuid not null,
    game   uuid not null,
    at     timestamptz not null,
    by     uuid not null,
    move   integer,
    status text not null,
    reason text not null
);

create table {schema}.broken_games (
    game   uuid not null,
    reason text not null
);
