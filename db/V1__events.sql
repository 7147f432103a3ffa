-- Axon's event table, with the chain in columns of its own so that it can be read and checked in SQL.
create table events (
    position bigint generated always as identity primary key,
    game     uuid not null,
    seq      integer not null check (seq >= 1),
    by       uuid not null,
    type     text not null,
    at       text not null,
    -- json, not jsonb: it keeps the RFC 8785 text that was hashed, byte for byte.
    data     json not null,
    prev     bytea not null,
    hash     bytea not null,
    -- The rest is on the last event of each append, and outside its hash.
    request  uuid,
    digest   bytea,
    seal_key text,
    seal     bytea,
    constraint events_game_seq unique (game, seq)
);

-- Only requests that came with an idempotency key have a digest.
create unique index events_request on events (request) where digest is not null;

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception 'events are append-only: % is refused', tg_op using errcode = 'insufficient_privilege';
end $$;

create trigger append_only before update or delete or truncate on events
    for each statement execute function refuse_change();
alter table events enable always trigger append_only;

-- Whoever inserts holds one lock from before a position is drawn until the commit. So positions become visible in
-- order, and a reader that has seen one can never be shown an earlier one afterwards.
create function take_append_lock() returns trigger language plpgsql as $$
begin
    perform pg_advisory_xact_lock(hashtext('scorebook'), 1);
    return null;
end $$;

create trigger one_at_a_time before insert on events
    for each statement execute function take_append_lock();
alter table events enable always trigger one_at_a_time;

-- One call stores a group of appends, and gives the last position. It is autocommitted, and takes the lock only after
-- its arguments have arrived, so a client that stalls cannot keep others waiting.
--
-- The server may be building on copies in memory. So it names each game that it extends, with the seq and hash that
-- it builds on, and the stored events must still hash to that. Looking back 400 events, which is more than the longest
-- bowling game, bounds the cost. The plan is fixed because it is first made while the table is empty.
create function append_events(
    onto uuid[], onto_seqs integer[], onto_hashes bytea[],
    games uuid[], seqs integer[], bys uuid[], types text[], ats text[], datas text[], prevs bytea[], hashes bytea[],
    requests uuid[], digests bytea[], seal_keys text[], seals bytea[]
) returns bigint language plpgsql set search_path from current set lock_timeout = '8s'
set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off as $$
begin
    if exists (
        select from unnest(onto, onto_seqs, onto_hashes) head(game, seq, hash)
        where least(head.seq, 400) <> (
            select count(*) filter (where sound)
            from (
                select e.hash = lag(e.prev, 1, head.hash) over (order by e.seq desc)
                   and e.hash = sha256(convert_to(concat(
                       '{"at":"', e.at, '","by":"', e.by, '","data":', e.data, ',"game":"', e.game,
                       '","prev":"', encode(e.prev, 'hex'), '","seq":', e.seq, ',"type":"', e.type, '"}'), 'UTF8'))
                   as sound
                from events e
                where e.game = head.game and e.seq between head.seq - 399 and head.seq
            ) links)
    ) then
        raise exception 'the stored events are not the ones built on' using errcode = 'serialization_failure';
    end if;
    insert into events (game, seq, by, type, at, data, prev, hash, request, digest, seal_key, seal)
    select unnest(games), unnest(seqs), unnest(bys), unnest(types), unnest(ats), unnest(datas)::json, unnest(prevs),
           unnest(hashes), unnest(requests), unnest(digests), unnest(seal_keys), unnest(seals);
    perform pg_notify('scorebook_events', lastval()::text);
    return lastval();
end $$;

-- The public half of each key that has sealed events here. The private half never enters the database.
create table signing_keys (
    id         text primary key,
    public_key text not null,
    added_at   timestamptz not null default now()
);
