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

-- No event can be changed without first changing the trigger above, its function or the table, and PostgreSQL gives a
-- changed catalogue row a new xmin. So while this stays the same, so have the events. Null while the trigger is off.
create function append_only_guard() returns text language plpgsql stable set search_path from current as $$
begin
    return (
        select concat_ws(' ', t.oid, t.xmin, p.xmin, c.xmin, c.relfilenode)
        from pg_trigger t join pg_proc p on p.oid = t.tgfoid join pg_class c on c.oid = t.tgrelid
        where t.tgrelid = 'events'::regclass and t.tgname = 'append_only' and t.tgenabled = 'A');
end $$;

-- Whether a game's stored events up to last_seq still hash to head.
create function chain_leads_to(of_game uuid, last_seq integer, head bytea) returns boolean
language plpgsql stable set search_path from current as $$
begin
    return last_seq = (
        select count(*) filter (where sound)
        from (
            select hash = lag(prev, 1, head) over (order by seq desc)
               and hash = sha256(convert_to(concat(
                   '{"at":"', at, '","by":"', by, '","data":', data, ',"game":"', game,
                   '","prev":"', encode(prev, 'hex'), '","seq":', seq, ',"type":"', type, '"}'), 'UTF8'))
               as sound
            from events
            where game = of_game and seq <= last_seq
        ) links);
end $$;

-- One call stores a group of appends, and gives the last position. It is autocommitted, and takes the lock only after
-- its arguments have arrived, so a client that stalls cannot keep others waiting.
--
-- A server checks a game's chain when it loads it, and then builds on that copy. So it names each game that it extends,
-- with the seq and hash that it builds on, and the guard that it saw when it started. If the guard has changed since,
-- the chains are hashed again. The plan is fixed because it is first made while the table is empty.
create function append_events(
    guard_seen text, onto uuid[], onto_seqs integer[], onto_hashes bytea[],
    games uuid[], seqs integer[], bys uuid[], types text[], ats text[], datas text[], prevs bytea[], hashes bytea[],
    requests uuid[], digests bytea[], seal_keys text[], seals bytea[]
) returns bigint language plpgsql set search_path from current set lock_timeout = '8s'
set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off as $$
declare
    unchanged boolean := coalesce(append_only_guard() = guard_seen, false);
begin
    if exists (
        select from (select unnest(onto), unnest(onto_seqs), unnest(onto_hashes)) head(game, seq, hash)
        where head.hash is distinct from (select e.hash from events e where e.game = head.game and e.seq = head.seq)
           or not (unchanged or chain_leads_to(head.game, head.seq, head.hash))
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
