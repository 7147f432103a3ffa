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

create or replace view scorebook.x01_visits as
select r.game, r.seat, p.id as player_id, v.leg, v.visit::integer, v.points, v.darts, v.remaining, v.bust
from {results}.results r
{player}
join {results}.games g on g.game = r.game,
lateral (select *, row_number() over (partition by leg order by move) as visit
         from json_to_recordset(g.summary::json -> 'seats' -> r.seat -> 'sheet' -> 'visits')
              x(leg integer, move integer, points integer, darts integer, remaining integer, bust boolean)) v
where r.kind = 'x01';

create or replace view scorebook.darts as
select r.game, r.seat, p.id as player_id, r.kind, v.leg, v.visit::integer, d.dart::integer, d.bed
from {results}.results r
{player}
join {results}.games g on g.game = r.game,
lateral (select *, row_number() over (partition by leg order by move) as visit
         from json_to_recordset(g.summary::json -> 'seats' -> r.seat -> 'sheet' -> case r.kind when 'x01' then 'visits' else 'rounds' end)
              x(leg integer, move integer, thrown text[])) v,
unnest(v.thrown) with ordinality d(bed, dart)
where r.kind in ('x01', 'cricket');
