-- The newest rules that any build on this store has known, so that an older build refuses it and leaves no game out.
create table kinds (
    kind  text primary key,
    rules integer not null
);
