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
