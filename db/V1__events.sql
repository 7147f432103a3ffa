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

-- Whether a game's stored events up to last_seq still hash to head. The server asks because it may be building on a
-- copy in memory. It looks back 400 events, which is more than the longest bowling game, to bound the cost.
create function chain_leads_to(of_game uuid, last_seq integer, head bytea) returns boolean
language plpgsql stable set search_path from current as $$
begin
    return (
        select count(*) = least(last_seq, 400) and bool_and(sound)
        from (
            select hash = lead(prev, 1, head) over (order by seq)
               and hash = sha256(convert_to(
                   '{"at":"' || at || '","by":"' || by || '","data":' || data::text || ',"game":"' || game
                   || '","prev":"' || encode(prev, 'hex') || '","seq":' || seq || ',"type":"' || type || '"}', 'UTF8'))
               as sound
            from events
            where game = of_game and seq between last_seq - 399 and last_seq
        ) links);
end $$;

-- One call stores a group of appends. It is autocommitted, and takes the lock only after its arguments have arrived,
-- so a client that stalls cannot keep others waiting.
create function append_events(
    games uuid[], seqs integer[], bys uuid[], types text[], ats text[], datas text[], prevs text[], hashes text[],
    requests uuid[], digests text[], seal_keys text[], seals text[]
) returns bigint language plpgsql set search_path from current set lock_timeout = '5s' as $$
declare
    head bigint;
begin
    if exists (
        select from (
            select distinct on (game) game, seq, prev from unnest(games, seqs, prevs) e(game, seq, prev) order by game, seq
        ) firsts
        where seq > 1 and not chain_leads_to(game, seq - 1, decode(prev, 'hex'))
    ) then
        raise exception 'the stored events are not the ones built on' using errcode = 'serialization_failure';
    end if;

    with stored as (
        insert into events (game, seq, by, type, at, data, prev, hash, request, digest, seal_key, seal)
        select game, seq, by, type, at, data::json, decode(prev, 'hex'), decode(hash, 'hex'),
               request, decode(digest, 'hex'), seal_key, decode(seal, 'hex')
        from unnest(games, seqs, bys, types, ats, datas, prevs, hashes, requests, digests, seal_keys, seals)
            with ordinality e(game, seq, by, type, at, data, prev, hash, request, digest, seal_key, seal, place)
        order by place
        returning position
    )
    select max(position) into head from stored;
    perform pg_notify('scorebook_events', head::text);
    return head;
end $$;

-- The public half of each key that has sealed events here. The private half never enters the database.
create table signing_keys (
    id         text primary key,
    public_key text not null,
    added_at   timestamptz not null default now()
);
