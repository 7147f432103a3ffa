create or replace view scorebook.feed as
select game, seq, type, at::timestamptz as at, by as by_player,
       case when type <> all ('{{confidential}}') then data::jsonb end as data, position
from scorebook_store.events;

create or replace view scorebook.events as
select game, seq, type, at, by_player, data
from scorebook.feed
where type <> all ('{{not of games}}');
