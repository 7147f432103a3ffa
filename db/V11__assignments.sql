-- An assignment keeps its own copy of the lines, so that it outlives the texts.
create table assignments (
    id       uuid primary key,
    added    timestamptz not null default clock_timestamp(),
    -- For its short link.
    code     text not null unique,
    group_id uuid not null,
    title    text not null,
    due      date,
    options  json not null,
    -- The moves that each game begins with, as [{type, data}].
    dealt    json not null
);
create index assignments_group on assignments (group_id, added);

-- A row is written before its game, and counts only once that game has events.
create table assignment_games (
    assignment uuid not null,
    game       uuid not null,
    player     uuid not null,
    primary key (assignment, game)
);

-- The kind of game that a group's page opens on while it has no games.
alter table groups add column kind text;
