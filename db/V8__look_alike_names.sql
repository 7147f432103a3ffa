-- A name's key has no invisible characters, but keys that were stored with them stay as they are. Text.visible has
-- the same list.
create function visible(name text) returns text language sql immutable strict parallel safe
return btrim(regexp_replace(
    name,
    '[\u00AD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180B-\u180F\u200B-\u200F\u202A-\u202E\u2060-\u206F\u2800\u3164\uFE00-\uFE0F\uFEFF\uFFA0\uFFF0-\uFFF8\U0001BCA0-\U0001BCA3\U0001D173-\U0001D17A\U000E0000-\U000E0FFF]',
    '', 'g'));

create index player_names_look_alike on player_names (visible(key)) where key <> visible(key);

-- The key that a name is stored under, or is to be: the one spelt exactly so, else any that looks the same.
create function name_key(exact text, seen text) returns text language plpgsql stable set search_path from current as $$
begin
    return coalesce(
        (select key from player_names where key in (exact, seen) order by key = exact desc limit 1),
        (select min(key) from player_names where key <> visible(key) and visible(key) = seen),
        seen);
end $$;
