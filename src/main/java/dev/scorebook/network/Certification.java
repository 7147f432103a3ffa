package dev.scorebook.network;

import dev.scorebook.rules.Phrase;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How the domain's certificate stands.
 *
 * @param endsAt null while there is none
 * @param failure why the last try to get one failed, if it did
 * @param visited whether anyone has come over HTTPS since the start. The authority tries only the plain port
 */
public record Certification(
        String domain, @Nullable Instant endsAt, @Nullable Phrase failure, Instant nextTry, boolean visited) {}
