create table {schema}.disputes (
    id         uuid not null,
    game       uuid not null,
    at         timestamptz not null,
    by         uuid not null,
    -- The disputed move's id. Its number shifts with undos and rulings, so that is found when it is read.
    move_event integer,
    move_part  integer,
    status     text not null,
    reason     text not null,
    ruled_by   uuid,
    ruled_at   timestamptz,
    ruled_why  text
);

create table {schema}.voided (
    game uuid not null
);

-- Each dispute, ruling and void, for the inbox.
create table {schema}.notices (
    position bigint not null,
    game     uuid not null,
    seq      integer not null,
    at       timestamptz not null,
    by       uuid not null,
    dispute  uuid,
    -- Whether it is a dispute that came with its imported game.
    imported boolean not null,
    type     text not null
);
