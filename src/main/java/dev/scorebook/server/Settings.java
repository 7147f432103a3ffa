package dev.scorebook.server;

import dev.scorebook.club.settings.Openness;
import dev.scorebook.club.settings.SettingsChange;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.SigningKey;
import java.nio.file.Files;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a server is to run.
 *
 * @param db a JDBC URL, or null to run PostgreSQL inside the data folder
 * @param openness who may read without a sign-in
 * @param newKey whether to go on with a signing key other than the one that sealed the store
 * @param demo whether to fill the store with made-up games, and sign every browser in as the admin
 * @param environment the variables that hold secrets and rarer settings. {@code --domain} is put among them
 */
public record Settings(
        DataFolder folder,
        String host,
        int port,
        @Nullable String db,
        Openness openness,
        boolean newKey,
        boolean demo,
        Map<String, String> environment) {

    /** On a free port of this machine only. */
    public static Settings local(DataFolder folder, @Nullable String db, Map<String, String> environment) {
        return new Settings(folder, "127.0.0.1", 0, db, Openness.USUAL, false, false, environment);
    }

    /** Whether the folder's key and token belong to a database other than the one that these settings name. */
    public boolean folderServesAnother() {
        return folder.read(Server.DATABASE_FILE)
                .map(last -> db == null || !last.equals(Database.addressOf(db)))
                .orElseGet(() -> db != null && Files.exists(folder.resolve("postgres")));
    }

    /** Empty where the data folder's is to be used. */
    public Optional<SigningKey> signingKey() {
        return variable("SIGNING_KEY").map(pem -> SigningKey.fromPem(pem, "SCOREBOOK_SIGNING_KEY"));
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get("SCOREBOOK_" + name)).filter(value -> !value.isBlank());
    }

    /** The one that the variable names, or else the machine's. A server goes by the club's setting before the machine's. */
    public static ZoneId zone(Map<String, String> environment) {
        return namedZone(environment).orElseGet(ZoneId::systemDefault);
    }

    static Optional<ZoneId> namedZone(Map<String, String> environment) {
        return Optional.ofNullable(environment.get("SCOREBOOK_ZONE"))
                .filter(zone -> !zone.isBlank())
                .map(zone -> SettingsChange.zoneNamed("SCOREBOOK_ZONE", zone));
    }
}
