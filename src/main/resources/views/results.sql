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
