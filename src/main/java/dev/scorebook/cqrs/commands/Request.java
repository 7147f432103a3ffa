package dev.scorebook.cqrs.commands;

import dev.scorebook.club.players.Caller;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who asks, and what makes asking twice safe.
 *
 * @param id from the caller and their idempotency key, or random where they gave none
 * @param digest of what was asked, to tell a retry from a key used again; null without a key
 * @param ifMatch the versions that the caller will build on; null for any
 */
public record Request(
        UUID id,
        @Nullable String digest,
        Caller by,
        @Nullable List<String> ifMatch) {
    private static final int LONGEST_KEY = 255;
    private static final int DIGEST_DIGITS = 32;

    public static Request by(Caller caller) {
        return new Request(UUID.randomUUID(), null, caller, null);
    }

    /** @param asked the route and its body */
    public static Request of(Caller caller, @Nullable String key, @Nullable String ifMatch, Object... asked) {
        if (key == null) {
            return new Request(UUID.randomUUID(), null, caller, versions(ifMatch));
        }
        if (key.isBlank() || key.length() > LONGEST_KEY) {
            throw Refusal.badRequest(
                    "Idempotency-Key must have 1 to {0} characters", "Idempotency-Key는 1~{0}자여야 합니다", LONGEST_KEY);
        }
        // The key salts the digest, which would otherwise let an erased name be guessed from it.
        String digest = Digests.hex(key + "\n" + EventFormat.canonical(asked)).substring(0, DIGEST_DIGITS);
        return new Request(Digests.id(caller.id() + "\n" + key), digest, caller, versions(ifMatch));
    }

    private static @Nullable List<String> versions(@Nullable String ifMatch) {
        if (ifMatch == null || ifMatch.strip().equals("*")) {
            return null;
        }
        // Proxies that compress turn an ETag into a weak one, and people at a shell lose its quotes.
        return Arrays.stream(ifMatch.split(",", -1))
                .map(tag -> tag.strip().replaceAll("^W/|\"", ""))
                .toList();
    }

    /** For a request whose id has been seen before. */
    void requireSameAs(@Nullable String firstDigest) {
        if (!Objects.equals(digest, firstDigest)) {
            throw StoredEvent.Closing.keyReused();
        }
    }

    public void requireVersion(Phrase noun, int version) {
        if (ifMatch != null && !ifMatch.contains(String.valueOf(version))) {
            throw Refusal.Code.STALE.because(
                    "the {2} is at version {0}, not {1}",
                    "{2}의 현재 버전은 {1}이(가) 아니라 {0}입니다", version, Phrase.quote(String.join(", ", ifMatch)), noun);
        }
    }
}
