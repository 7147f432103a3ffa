create table texts (
    id       uuid primary key default gen_random_uuid(),
    added    bigint generated always as identity unique,
    mode     text not null check (mode in ('word', 'short', 'long')),
    language text not null check (language in ('ko', 'en')),
    title    text,
    text     text not null,
    -- The SHA-256 of the text, which can be too long for an index itself.
    digest   text not null,
    unique (mode, language, digest)
);

-- Each set of starter texts is put in once, so that one which was deleted stays deleted.
create table starter_sets (
    name text primary key
);
