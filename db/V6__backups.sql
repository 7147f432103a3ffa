-- When each backup was made, for the admin page.
create table backups (
    made_at timestamptz not null
);
