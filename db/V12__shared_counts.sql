-- What nodes count together. Nothing here outlasts a minute or an import, so it is not logged, replicated or backed up.

-- By a hash of where the tries came from, or whom they were for.
create unlogged table failed_sign_ins (
    source bytea primary key,
    tries  integer not null,
    since  timestamptz not null
);

-- The import that is storing games. A row counts only while the session that holds the import lock is there.
create unlogged table running_import (
    id      uuid not null,
    games   integer not null,
    backend integer not null
);
