-- A board has a stat or a formula. Formulas are kept as they were typed, and read again for each query.
alter table boards
    alter column stat drop not null,
    add column title text,
    add column formula text,
    add column condition text,
    add column last_games integer;

-- How far each player has read their inbox. It is no projection, since no event tells it.
create table inbox_reads (
    player   uuid primary key references players,
    position bigint not null
);
