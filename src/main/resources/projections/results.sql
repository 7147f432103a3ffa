create table {schema}.games (
    game      uuid not null,
    -- The position of the first event, which puts games of equal time in the order they were stored.
    started   bigint not null,
    -- That of the last event. Null until it first ends, so that a move in play touches no index.
    changed   bigint,
    played_at timestamptz not null,
    group_id  uuid,
    -- Of a personal game, the one player who may see it beside the referees.
    only_for  uuid,
    disputed  boolean not null,
    kind      text not null,
    status    text not null,
    -- The game's JSON as the API shows it, without names.
    summary   text not null
);

create table {schema}.results (
    game      uuid not null,
    started   bigint not null,
    -- That of the game's last event.
    position  bigint not null,
    played_at timestamptz not null,
    -- As the events have it. A merge is resolved when reading, so that it never races with a rebuild.
    player    uuid not null,
    seat      integer not null,
    score     integer not null,
    result    integer not null,
    -- Null unless finished.
    place     integer,
    group_id  uuid,
    only_for  uuid,
    ranked    boolean not null,
    won       boolean not null,
    disputed  boolean not null,
    kind      text not null,
    status    text not null,
    notation  text not null,
    -- Whoever else recorded this seat's moves, whatever their role.
    entered_by uuid[] not null,
    -- The players of the other sides, in order of seat, and their results. Null in a game played alone.
    opponents uuid[],
    opponent_results integer[],
    -- The seat's and then its opponents'. Null but for a finished single leg whose results are points.
    legs      integer[],
    -- Null unless finished.
    tally     jsonb
);

-- Results that a later event has replaced, each with that event's position. Most games never have any.
create table {schema}.past (like {schema}.results, until bigint not null);

-- A finished seat's parts by one of its kind's dimensions, for the result of that position, today's or past.
create table {schema}.parts (
    game      uuid not null,
    position  bigint not null,
    seat      integer not null,
    dimension text not null,
    keys      integer[] not null,
    -- A row for each field that the dimension's metrics count, and a column for each key.
    counts    integer[][] not null
);

-- A seat all of whose moves someone else entered at once, with the event that finished the game.
create table {schema}.entered (
    game     uuid not null,
    position bigint not null,
    seq      integer not null,
    seat     integer not null,
    by       uuid not null,
    player   uuid not null
);

-- When each player's finished games of a kind last changed. A node brings its boards up to date from this.
create table {schema}.changes (
    player   uuid not null,
    position bigint not null,
    kind     text not null
);

-- A row for each player on each stored board. The player is the one that their games count for.
create table {schema}.ranks (
    player   uuid not null,
    since    bigint not null,
    game     uuid,
    games    integer not null,
    board    smallint not null,
    disputed boolean not null,
    -- The value, negated where more is better.
    sort     numeric not null,
    value    numeric not null,
    -- What an average or a rate is made of, so that a game can be added to it.
    total    numeric,
    divisor  numeric
);

-- How many players have each value, so that a rank is a short sum.
create table {schema}.ties (
    board   smallint not null,
    players integer not null,
    sort    numeric not null
);

-- What the stored boards go by: the time zone of a series' day, and the number of merges of players.
create table {schema}.ranked_by (
    zone   text not null,
    merges bigint not null,
    -- Whether this batch has deleted a broken game's rows, which leaves no trace in the past.
    lost   boolean not null default false
);
