package dev.scorebook.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.UUID;

/** SHA-256, in the shapes that ids, chains and secrets need. */
public final class Digests {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Digests() {}

    public static byte[] sha256(byte[] bytes) {
        return newSha256().digest(bytes);
    }

    public static MessageDigest newSha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String hex(String text) {
        return HexFormat.of().formatHex(sha256(text.getBytes(UTF_8)));
    }

    /** The same UUID (version 8) for the same text. */
    public static UUID id(String text) {
        ByteBuffer bits = ByteBuffer.wrap(sha256(text.getBytes(UTF_8)));
        long high = (bits.getLong() & ~0xF000L) | 0x8000L;
        long low = (bits.getLong() >>> 2) | Long.MIN_VALUE;
        return new UUID(high, low);
    }

    /** 256 random bits, safe in a URL, a header and a command line. */
    public static String secret() {
        byte[] bits = new byte[32];
        RANDOM.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }
}
