package dev.scorebook.game;

import dev.scorebook.club.players.Referees;
import dev.scorebook.rules.Library;
import java.security.SecureRandom;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Hands the {@link Decider} its chance and its facts. */
@Configuration(proxyBeanMethods = false)
class GameSetup {

    @Bean
    Decider decider(Library library, GameLinks links, Referees referees) {
        return new Decider(new SecureRandom(), library, links, referees);
    }
}
