package dev.scorebook.club.settings;

import dev.scorebook.rules.Named;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The club's settings, as they are in force on this server.
 *
 * @param kinds those that its pages offer
 * @param zone the one that dates and periods are in
 * @param open the setting alone. A server's --public or --private goes before it
 */
@Schema(name = "Settings")
public record ClubProfile(
        @Nullable String name,
        List<String> kinds,
        String zone,
        @Named("public") boolean open) {}
