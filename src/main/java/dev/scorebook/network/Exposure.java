package dev.scorebook.network;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the operator has said about where the server can be reached.
 *
 * @param host the address to listen on
 * @param url the address that people use, where it is not the machine's own
 * @param domain the name to get a certificate for
 * @param demo whether every browser is signed in as the admin
 */
public record Exposure(
        String host, @Nullable String url, @Nullable String domain, boolean demo) {
    private static final Pattern ONLY_HERE =
            Pattern.compile("(?i)\\w+://(localhost\\.?|127(\\.\\d{1,3}){3}|0\\.0\\.0\\.0|\\[::1?])(:\\d+)?(/.*)?");

    /** Whether a link with this origin leads each device to itself. */
    public static boolean worksOnlyHere(String origin) {
        return ONLY_HERE.matcher(origin).matches();
    }

    /** The origin under which a proxy, a tunnel or a domain brings visitors. */
    public Optional<String> outside() {
        return Optional.ofNullable(url)
                .filter(given -> !worksOnlyHere(given))
                .or(() -> Optional.ofNullable(domain).map(name -> "https://" + name));
    }
}
