-- One row at most. A club that has chosen nothing has none.
create table settings (
    only_row boolean primary key default true check (only_row),
    name     text,
    -- Null for all, so that a kind added later is offered too.
    kinds    text[],
    zone     text,
    public   boolean not null default false
);

-- The token is kept as it is, so that its link can be shown again. It opens nothing that a reader of this table cannot read.
create table shares (
    id      uuid primary key,
    token   text not null unique,
    path    text not null,
    made_by uuid not null,
    made_at timestamptz not null default clock_timestamp(),
    -- Set for a board that a referee made. Its id can be given to another board later, which must not be shared by that.
    board   text collate "C" references boards on delete cascade
);
