create table passwords (
    player uuid primary key references players,
    hash   text not null
);

-- Sessions are here, and not in a server's memory, so that they outlive a restart and hold on every node.
create table sessions (
    hash       bytea primary key,
    player     uuid not null references players,
    expires_at timestamptz not null
);
create index sessions_player on sessions (player);

create table invitations (
    player     uuid primary key references players,
    hash       bytea not null unique,
    -- The first admin's, which also sets their name.
    first_run  boolean not null,
    expires_at timestamptz not null
);
