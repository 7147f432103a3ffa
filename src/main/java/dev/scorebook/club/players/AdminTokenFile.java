package dev.scorebook.club.players;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Keeps a working admin token in the data folder, for whoever owns the folder and so the store. They ask a running
 * server for one by creating a file there, which nobody on the network can do.
 */
@Component
public final class AdminTokenFile {
    public static final String NAME = "admin.token";
    public static final String WANTED = "admin.token.wanted";
    private static final Logger LOG = LoggerFactory.getLogger(AdminTokenFile.class);

    /** @param token an admin's token from the settings, which every node of a store can be given */
    public record Given(@Nullable String token) {
        public Given {
            if (token != null && !token.matches("[!-~]{20,200}")) {
                throw Refusal.badRequest(
                        "SCOREBOOK_ADMIN_TOKEN must be 20 to 200 ASCII characters with no space; openssl rand -hex 32 makes one",
                        "SCOREBOOK_ADMIN_TOKEN은 공백 없는 ASCII 20~200자여야 합니다. openssl rand -hex 32로 만들 수 있습니다");
            }
        }
    }

    private final Tokens tokens;
    private final Players players;
    private final DataFolder folder;

    AdminTokenFile(Tokens tokens, Players players, DataFolder folder, Given given) {
        this.tokens = tokens;
        this.players = players;
        this.folder = folder;
        String token = given.token();
        if (token != null) {
            tokens.adopt(token, players.firstAdmin().id());
            tokens.signIn(token)
                    .filter(caller -> caller.role() == Role.ADMIN)
                    .ifPresent(admin -> folder.write(NAME, token));
        }
        renew();
    }

    @Scheduled(initialDelay = 1000, fixedDelay = 1000)
    void renewIfWanted() {
        try {
            if (Files.exists(folder.resolve(WANTED))) {
                renew();
            }
        } catch (RuntimeException e) {
            LOG.warn("No admin token could be written: {}", e.getMessage());
        }
    }

    private void renew() {
        if (folder.read(NAME)
                .flatMap(tokens::signIn)
                .filter(caller -> caller.role() == Role.ADMIN)
                .isEmpty()) {
            folder.write(NAME, tokens.issue(players.firstAdmin().id()));
        }
        folder.delete(WANTED);
    }
}
