-- Stored format 2: the log holds competitions beside games. An older build refuses a store with this migration.

-- Names of competitions and teams can be people's, so they are in no event. A label is a competition's id, or an entrant's label.
create table competition_names (
    label       uuid primary key,
    competition uuid not null,
    name        text not null,
    -- The competition's version that gave it, so that a request repeated late undoes no newer name.
    version     integer not null
);
create index competition_names_competition on competition_names (competition);

create index events_competitions on events (position) where type = 'CompetitionCreated';

-- Finds a game's fixture without a projection, so never behind. Of two links to one game that are made at once, it refuses one.
create unique index events_links on events ((data ->> 'game'), type, (data ->> 'nth')) where type in ('GameLinked', 'GameUnlinked');
