package dev.scorebook.query.feed;

import dev.scorebook.store.Digests;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** The Merkle tree hash of RFC 9162 over a growing list. It keeps only the roots of the full subtrees, one for each bit of its size. */
public final class MerkleTree {
    private static final int HASH_BYTES = 32;

    private final MessageDigest digest = Digests.newSha256();
    private final List<byte[]> peaks = new ArrayList<>();
    private long size;

    public MerkleTree() {}

    MerkleTree(long size, byte[] peaks) {
        this.size = size;
        for (int start = 0; start < peaks.length; start += HASH_BYTES) {
            this.peaks.add(Arrays.copyOfRange(peaks, start, start + HASH_BYTES));
        }
    }

    /** @param leaves hashes, one after another */
    public void add(byte[] leaves) {
        for (int start = 0; start < leaves.length; start += HASH_BYTES) {
            digest.update((byte) 0);
            digest.update(leaves, start, HASH_BYTES);
            byte[] peak = digest.digest();
            for (long carry = size++; carry % 2 == 1; carry /= 2) {
                peak = parent(peaks.remove(peaks.size() - 1), peak);
            }
            peaks.add(peak);
        }
    }

    public long size() {
        return size;
    }

    /** In hex. */
    public String root() {
        byte[] root = peaks.isEmpty() ? digest.digest() : peaks.get(peaks.size() - 1);
        for (int left = peaks.size() - 2; left >= 0; left--) {
            root = parent(peaks.get(left), root);
        }
        return HexFormat.of().formatHex(root);
    }

    byte[] peaks() {
        ByteBuffer all = ByteBuffer.allocate(peaks.size() * HASH_BYTES);
        peaks.forEach(all::put);
        return all.array();
    }

    private byte[] parent(byte[] left, byte[] right) {
        digest.update((byte) 1);
        digest.update(left);
        return digest.digest(right);
    }
}
