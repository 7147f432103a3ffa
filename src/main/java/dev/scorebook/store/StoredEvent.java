package dev.scorebook.store;

import dev.scorebook.rules.Refusal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.axonframework.messaging.Message;
import org.jspecify.annotations.Nullable;

/**
 * An event exactly as it is kept. Chains and receipts are made from this, never from a record serialised again.
 *
 * @param game the stream's id, whatever its type. The name is part of what is hashed
 * @param data the payload, as JSON in RFC 8785 form
 * @param closing present on the last event of each append
 */
public record StoredEvent(
        UUID game,
        int seq,
        String type,
        String at,
        UUID by,
        String data,
        String prev,
        String hash,
        @Nullable Closing closing) {

    /** The key under which an Axon message's metadata carries its stored form. */
    public static final String KEY = "stored";

    private static final DateTimeFormatter STAMP =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    /** @param digest of the request, where it came with an idempotency key */
    public record Closing(
            @Nullable UUID request,
            @Nullable String digest,
            @Nullable String sealKey,
            @Nullable String seal) {
        public static Refusal keyReused() {
            return Refusal.Code.CONFLICT.because(
                    "this Idempotency-Key was already used for another request", "이 Idempotency-Key는 이미 다른 요청에 쓰였습니다");
        }
    }

    public static StoredEvent linked(UUID game, int seq, String type, String at, UUID by, String data, String prev) {
        StoredEvent open = new StoredEvent(game, seq, type, at, by, data, prev, "", null);
        return new StoredEvent(game, seq, type, at, by, data, prev, open.computeHash(), null);
    }

    public static StoredEvent of(Message<?> message) {
        return (StoredEvent) Objects.requireNonNull(message.getMetaData().get(KEY));
    }

    public StoredEvent closedWith(Closing with) {
        return new StoredEvent(game, seq, type, at, by, data, prev, hash, with);
    }

    /** No field but {@code data} can need escaping, so the RFC 8785 form is the fields in order of name. */
    public String computeHash() {
        return Digests.hex("{\"at\":\"" + at + "\",\"by\":\"" + by + "\",\"data\":" + data + ",\"game\":\"" + game
                + "\",\"prev\":\"" + prev + "\",\"seq\":" + seq + ",\"type\":\"" + type + "\"}");
    }

    /** A time as {@code at} has it: UTC, to the millisecond. Two of these compare as their texts do. */
    public static String stamp(Instant time) {
        return STAMP.format(time);
    }

    /** By the places of its digits, since the JDK's parser takes longer than the rest of folding an event. */
    public Instant time() {
        return LocalDateTime.of(
                        number(0, 4), number(5, 7), number(8, 10), number(11, 13), number(14, 16), number(17, 19))
                .toInstant(ZoneOffset.UTC)
                .plusMillis(number(20, 23));
    }

    private int number(int from, int to) {
        return Integer.parseInt(at, from, to, 10);
    }
}
