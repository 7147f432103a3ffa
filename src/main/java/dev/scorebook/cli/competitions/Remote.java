package dev.scorebook.cli.competitions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Ids;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.club.players.Name;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.FixtureView;
import dev.scorebook.rules.Phrase;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** One competition on the server, and the terminal that its answers are shown in. */
record Remote(CompetitionView competition, Client client, Output out) {
    String path() {
        return "/competitions/" + competition.id();
    }

    /** @param route under the competition's address */
    void change(String method, String route, @Nullable Object body) {
        OneCompetition.show(client.call(method, path() + route, body, CompetitionView.class), out);
    }

    String pathOf(String fixture) {
        return path() + "/fixtures/" + URLEncoder.encode(fixture, UTF_8);
    }

    FixtureView fixture(String id) {
        return client.get(pathOf(id), FixtureView.class);
    }

    /** @param route under the fixture's address */
    void enter(String fixture, String route, Object body) {
        OneCompetition.show(competition, client.post(pathOf(fixture) + route, body, FixtureView.class), out);
    }

    /** An entrant's number, from that or from its name. */
    int entrant(String given) {
        return competition.entrants().stream()
                .filter(entrant -> given.equals(String.valueOf(entrant.entrant()))
                        || Name.of(entrant.name()).key().equals(Name.of(given).key()))
                .findFirst()
                .orElseThrow(() -> Ids.notFound(Phrase.of("entrant", "참가자"), given))
                .entrant();
    }
}
