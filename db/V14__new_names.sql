-- To find a minimum, the planner read every name in order until one looked alike, and so all of them for a new name.
-- The fence leaves it the index of look-alikes.
create or replace function name_key(exact text, seen text) returns text language plpgsql stable
set search_path from current set enable_seqscan = off as $$
begin
    return coalesce(
        (select key from player_names where key in (exact, seen) order by key = exact desc limit 1),
        (select min(key) from (select key from player_names where key <> visible(key) and visible(key) = seen offset 0) alike),
        seen);
end $$;
