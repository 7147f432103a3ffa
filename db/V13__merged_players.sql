-- The planner takes "id <> counts_as" to hold for nearly every row, and so read all players to find the few merged ones.
-- It takes an equality to hold for few.
drop index players_merged;
create index players_merged on players (id) where (id <> counts_as)::integer = 1;
