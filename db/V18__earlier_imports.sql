-- Release 0.1.0 kept no list of its imports. Each is a run of games from one file, so they are listed from those, once.
-- The server calls this as it starts: its backups are restored after the migrations, and only it knows the club's zone.
create function list_earlier_imports(zone text, shift interval) returns void language plpgsql as $$
begin
    if exists (table imports_adopted) then
        return;
    end if;
    -- A node that starts meanwhile waits here, and then finds it done.
    insert into imports_adopted values (true) on conflict do nothing;
    insert into imports (id, after_position, at, by, kind, group_id, first_day, last_day, games, adopted)
    with games as materialized (
        select position, at::timestamptz, by, data ->> 'kind' as kind, (data ->> 'group')::uuid as group_id,
               data -> 'source' ->> 'file' as file,
               ((data ->> 'playedAt')::timestamptz at time zone zone + shift)::date as day
        from events where found and seq = 1 and type = 'GameStarted' and strpos(data::text, '"source":') > 0),
    runs as (
        select *, row_number() over (order by position)
                  - row_number() over (partition by file, by, kind, group_id order by position) as run
        from games where file is not null)
    select gen_random_uuid(), min(position) - 1, min(at), by, kind, group_id, min(day), max(day), count(*), true
    from runs group by run, file, by, kind, group_id order by 2;
end $$;
