-- Rows that an import was told to skip as being games that the store has already.
create table skipped_rows (
    -- Follows from the row's kind, group, player, day and place. A name that is nobody's is in it only as a keyed hash.
    id     uuid not null,
    digest text not null,
    game   uuid not null,
    why    text not null,
    primary key (id, digest)
);

-- Whether it was told that its rows are further games. Null where that was not recorded.
alter table imports add column as_new boolean;

-- Set when a token is revoked.
alter table players add column had_sign_in boolean not null default false;
