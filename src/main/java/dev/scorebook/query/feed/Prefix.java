package dev.scorebook.query.feed;

import org.springframework.jdbc.core.simple.JdbcClient;

/** The log from its start up to some event, which grows a block at a time. */
final class Prefix {
    static final int BLOCK = 1024;

    private final MerkleTree tree;
    private long position;
    private String latest;

    private Prefix(MerkleTree tree, long position, String latest) {
        this.tree = tree;
        this.position = position;
        this.latest = latest;
    }

    /** Up to the last block that the schema has. */
    static Prefix stored(JdbcClient jdbc, String schema) {
        return jdbc.sql("select size, peaks, position, latest from " + schema
                        + ".blocks order by position desc limit 1")
                .query((row, number) ->
                        new Prefix(new MerkleTree(row.getLong(1), row.getBytes(2)), row.getLong(3), row.getString(4)))
                .optional()
                .orElseGet(() -> new Prefix(new MerkleTree(), 0, ""));
    }

    /** Takes in the next block, or what there is of it up to the position, and tells whether that was a full one. */
    boolean grow(JdbcClient jdbc, long upTo) {
        long before = tree.size();
        jdbc.sql("""
                select max(position), greatest(max(at collate "C"), ?), string_agg(hash, '' order by position)
                from (select position, at, hash from events where position > ? order by position limit ?) block
                where position <= ? having count(*) > 0""").params(latest, position, BLOCK, upTo).query(row -> {
            position = row.getLong(1);
            latest = row.getString(2);
            tree.add(row.getBytes(3));
        });
        return tree.size() - before == BLOCK;
    }

    void store(JdbcClient jdbc, String schema) {
        jdbc.sql("insert into " + schema + ".blocks values (?, ?, ?, ?)")
                .params(position, tree.size(), latest, tree.peaks())
                .update();
    }

    long position() {
        return position;
    }

    MerkleTree tree() {
        return tree;
    }
}
