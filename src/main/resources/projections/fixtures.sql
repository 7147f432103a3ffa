-- Only the SQL views and lists read these. All else works a competition out from the log.
create table {schema}.fixtures (
    competition uuid not null,
    fixture     text not null,
    round       integer not null,
    date        date not null,
    status      text not null,
    side        integer not null,
    entrant     integer,
    points      numeric,
    total       integer,
    winner      integer,
    conflict    boolean not null
);

create table {schema}.standings (
    competition uuid not null,
    entrant     integer not null,
    label       uuid not null,
    players     uuid[] not null,
    rank        integer,
    -- The API's row, without its name.
    figures     jsonb not null
);

-- The API's answer about a competition, without its names.
create table {schema}.summaries (
    competition uuid not null,
    summary     json not null,
    teams       json not null
);

-- A digest of each part of a competition's rows, so that a ball which changes none of them writes nothing.
create table {schema}.written (
    competition uuid not null,
    part        text not null,
    digest      text not null
);

-- How far the rows have come, in events and in merges of players.
create table {schema}.settled as select 0::bigint as position, 0::bigint as merges;
