package dev.scorebook.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

    /** Letters and digits for a person to type, five bits each, and none that looks like another. */
    public static String code(String text, int length) {
        byte[] digest = sha256(text.getBytes(UTF_8));
        return IntStream.range(0, length)
                .mapToObj(place -> String.valueOf("0123456789abcdefghjkmnpqrstvwxyz".charAt(digest[place] & 31)))
                .collect(Collectors.joining());
    }

    /** A {@link #code} as it may have been typed. */
    public static String plainCode(String typed) {
        return typed.toLowerCase(Locale.ROOT)
                .replaceAll("[^0-9a-z]", "")
                .replace('o', '0')
                .replaceAll("[il]", "1");
    }
}
