-- The views that programmers query. They are pointed at the live projections after every swap. Their names and
-- columns are public: add columns at the end, and change none.
create schema if not exists scorebook;

create or replace view scorebook.results as
select r.game, r.seat, p.id as player_id, p.name as player, r.kind, g.name as group_name, r.played_at, r.status, r.score,
       r.disputed, r.tally as stats
from {results}.results r
{player}
left join scorebook_store.groups g on g.id = r.group_id;

create or replace view scorebook.bowling_frames as
select r.game, s.number::integer - 1 as seat, f.number::integer as frame,
       array(select json_array_elements_text(f.box -> 'balls')::integer) as balls, f.box ->> 'type' as type,
       (f.box ->> 'bonus')::integer as bonus, (f.box ->> 'total')::integer as total
from {results}.games r, json_array_elements(r.summary::json -> 'seats') with ordinality s(seat, number),
     json_array_elements(s.seat -> 'sheet' -> 'frames') with ordinality f(box, number)
where r.kind = 'bowling';

create or replace view scorebook.feed as
select game, seq, type, at::timestamptz as at, by as by_player,
       case when type <> all ('{{confidential}}') then data::jsonb end as data, position
from scorebook_store.events;

create or replace view scorebook.events as
select game, seq, type, at, by_player, data
from scorebook.feed
where type <> all ('{{not of games}}');
