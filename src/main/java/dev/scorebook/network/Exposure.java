package dev.scorebook.network;

import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the operator has said about where the server can be reached.
 *
 * @param url the address that people use, where it is not the machine's own
 * @param demo whether every browser is signed in as the admin
 */
public record Exposure(@Nullable String url, @Nullable Https https, boolean demo) {
    /**
     * @param domain in ASCII
     * @param host the address at which its two ports listen
     * @param authority the directory of the ACME server that issues its certificates
     */
    public record Https(String domain, String host, int plainPort, int securePort, URI authority) {}

    private static final Pattern ONLY_HERE =
            Pattern.compile("(?i)\\w+://(localhost\\.?|127(\\.\\d{1,3}){3}|0\\.0\\.0\\.0|\\[::1?])(:\\d+)?(/.*)?");

    /** Whether a link with this origin leads each device to itself. */
    public static boolean worksOnlyHere(String origin) {
        return ONLY_HERE.matcher(origin).matches();
    }

    /** The origin under which a proxy, a tunnel or a domain brings visitors. */
    public Optional<String> outside() {
        // With a domain, an address left over from plain HTTP would have port 80 send visitors round in a circle.
        return Optional.ofNullable(url)
                .filter(given -> !worksOnlyHere(given) && (https == null || given.startsWith("https://")))
                .or(() -> Optional.ofNullable(https).map(own -> "https://" + own.domain()));
    }
}
