create or replace view scorebook.standings as
select s.competition, c.name as competition_name, s.rank, s.entrant,
       coalesce(own.name, (select string_agg(coalesce(p.name, '(erased)'), ' & ' order by place)
                           from unnest(s.players) with ordinality r(player, place) {player})) as name,
       (s.figures ->> 'played')::integer as played, (s.figures ->> 'won')::integer as won,
       (s.figures ->> 'drawn')::integer as drawn, (s.figures ->> 'lost')::integer as lost,
       (s.figures ->> 'points')::numeric as points, (s.figures ->> 'total')::integer as total, s.figures
from {fixtures}.standings s
left join scorebook_store.competition_names c on c.label = s.competition
left join scorebook_store.competition_names own on own.label = s.label;

create or replace view scorebook.fixtures as
select f.competition, c.name as competition_name, f.fixture, f.round, f.date, f.status, f.side, f.entrant, s.name, f.points,
       f.total, f.winner, f.conflict
from {fixtures}.fixtures f
left join scorebook_store.competition_names c on c.label = f.competition
left join scorebook.standings s on s.competition = f.competition and s.entrant = f.entrant;
