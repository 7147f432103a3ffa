package dev.scorebook.club.players;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Whoever has been let in to read, for a stream that outlasts its request.
 *
 * @param caller null for a stranger, who is known only by their address
 * @param stillAllowed false once the sign-in, its role, the share or the setting that let them in has changed
 */
public record Viewer(@Nullable Caller caller, String address, BooleanSupplier stillAllowed) {
    /** The request's attribute that holds it. */
    public static final String ATTRIBUTE = "scorebook.viewer";
}
