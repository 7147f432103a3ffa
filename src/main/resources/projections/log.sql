-- A row for each full block of events, in stored order.
create table {schema}.blocks (
    -- Of the block's last event.
    position bigint not null,
    -- The number of events up to there.
    size     bigint not null,
    -- The latest time that any of them has.
    latest   text collate "C" not null,
    -- The roots of their Merkle tree's full subtrees, the largest first.
    peaks    bytea not null
);
