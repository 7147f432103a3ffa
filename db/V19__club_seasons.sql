-- A club's rules for its averages and its season, as the API has them. Null stands for the defaults.
alter table groups add column average json, add column season json,
    -- Another value after each change to the group's averages by hand, so that every node knows its cache is out of date.
    add column edition uuid;

-- Averages that a referee has set, as from the club's old sheet.
create table hand_averages (
    group_id uuid not null references groups on delete cascade,
    kind     text not null,
    player   uuid not null references players,
    since    date not null,
    average  integer not null,
    -- Of two players who were merged, the average that was set later holds.
    set_at   timestamptz not null default now(),
    primary key (group_id, kind, player, since)
);
