create table players (
    id         uuid primary key,
    -- Null once erased.
    name       text,
    role       text not null default 'player' check (role in ('player', 'referee', 'admin')),
    -- The player whose games these count as: the row's own id, until it is merged into another.
    counts_as  uuid not null references players,
    created_at timestamptz not null default clock_timestamp()
);
create index players_counts_as on players (counts_as);
create index players_merged on players (id) where id <> counts_as;

-- Every name that leads to a player, folded so that case and Unicode form do not matter.
create table player_names (
    key    text collate "C" primary key,
    player uuid not null references players
);
create index player_names_player on player_names (player);

create table tokens (
    hash       bytea primary key,
    player     uuid not null references players,
    created_at timestamptz not null default now()
);
create index tokens_player on tokens (player);

-- A token that was given as a setting is put in once, so that revoking it outlasts a restart.
create table given_tokens (
    hash bytea primary key
);

-- Servers remember names and tokens for as long as this number stays the same.
create table roster_edition (
    number bigint not null
);
insert into roster_edition values (1);

create function next_roster_edition() returns trigger language plpgsql set search_path from current as $$
begin
    update roster_edition set number = number + 1;
    return null;
end $$;

create trigger new_edition after update or delete on players for each row execute function next_roster_edition();
create trigger new_edition after update or delete on tokens for each row execute function next_roster_edition();
