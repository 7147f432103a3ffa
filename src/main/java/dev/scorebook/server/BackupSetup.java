package dev.scorebook.server;

import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.SecondFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.SigningKey;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Where automatic backups go. */
@Configuration(proxyBeanMethods = false)
class BackupSetup {
    @Bean
    AutomaticBackups automaticBackups(Settings settings, Database database, SigningKey key, Clock clock) {
        return new AutomaticBackups(database, key, clock, folder(settings));
    }

    @Bean
    SecondFolder secondFolder(Settings settings, Database database, SigningKey key, Clock clock) {
        return new SecondFolder(database, key, clock, settings.folder(), folder(settings));
    }

    /** Empty for none. A demo's made-up games have no place beside a club's backups. */
    static Optional<Path> folder(Settings settings) {
        Optional<String> given = settings.variable("BACKUPS").map(String::strip);
        return settings.demo() || given.filter("off"::equalsIgnoreCase).isPresent()
                ? Optional.empty()
                : Optional.of(given.map(Path::of).orElse(settings.folder().resolve("backups")));
    }
}
