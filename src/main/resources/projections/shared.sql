-- What every projection has beside its own tables.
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
    -- New with each rebuild, so that nodes let go of what they remember of it.
    build    uuid not null default gen_random_uuid()
);

create table {schema}.broken (
    stream uuid primary key,
    reason text not null
);
