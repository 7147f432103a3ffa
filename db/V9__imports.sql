-- Imports run one at a time, so an import's games are the imported ones between its position and the next one's.
create table imports (
    number         bigint generated always as identity primary key,
    id             uuid not null unique,
    -- Of the newest event when it began.
    after_position bigint not null,
    at             timestamptz not null,
    by             uuid not null,
    kind           text not null,
    -- No foreign key: a group can be deleted once its games are void.
    group_id       uuid,
    first_day      date not null,
    last_day       date not null,
    games          integer not null default 0,
    voided         boolean not null default false,
    -- Made by the first release, and worked out from its games.
    adopted        boolean not null default false
);
create index imports_position on imports (after_position, number);

-- Has a row once the first release's imports are listed. A migration cannot list them, since a backup is restored after it.
create table imports_adopted (
    done boolean primary key
);

-- Names that players had before a rename or an erasure, as keyed hashes, so that old sheets still lead to them.
create table former_names (
    hash           text collate "C" not null,
    player         uuid not null references players,
    -- Of the newest event when the name was given up.
    until_position bigint not null,
    primary key (hash, player)
);
