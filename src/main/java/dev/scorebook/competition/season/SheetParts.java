package dev.scorebook.competition.season;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words and links that every format's sheet is made of. */
public record SheetParts(Standings standings, Function<UUID, String> players, Language language) {
    Season season() {
        return standings.season();
    }

    String nameOf(int entrant) {
        return standings.names().apply(entrant);
    }

    String path() {
        return "/competitions/" + season().state().id();
    }

    public String say(String en, String ko, @Nullable Object... values) {
        return values.length == 0
                ? new Phrase(en, ko).in(language)
                : Phrase.of(en, ko, values).in(language);
    }

    /** A column that needs no word before it in a chat. */
    Section.Column text(String en, String ko) {
        return new Section.Column(say(en, ko), false, "");
    }

    Section.Column bare(String en, String ko, Object... values) {
        return new Section.Column(say(en, ko, values), true, "");
    }

    Section.Column named(String en, String ko) {
        return new Section.Column(say(en, ko), true, say(en, ko) + " ");
    }

    /** One that a chat leaves out. */
    Section.Column detail(String en, String ko) {
        return new Section.Column(say(en, ko), true, null);
    }

    Section.Column rank() {
        return bare("Rank", "순위");
    }

    /** One for each game of a series. */
    List<Section.Column> games(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(game -> bare("G{0}", "{0}G", game))
                .toList();
    }

    Section.Item player(UUID player) {
        return new Section.Item(
                players.apply(player),
                "/players/" + player + "?kind=" + season().state().created().kind());
    }

    Section.Item inFixture(Object value, Fixture fixture) {
        return new Section.Item(value, path() + "/fixtures/" + fixture.id());
    }

    String name(Side side, Fixture fixture) {
        Integer entrant = side.entrant();
        return entrant != null
                ? nameOf(entrant)
                : fixture.status() == Fixture.Progress.WAITING ? "?" : say("Bye", "부전");
    }

    /** A score that leads to its game. One that is still rising is in brackets. */
    Section.Item score(Cell cell) {
        Object score = Objects.requireNonNullElse(cell.score(), "");
        return new Section.Item(
                switch (cell.status()) {
                    case ABSENT -> say("a", "불참") + score;
                    case VACANT -> say("v", "결원") + score;
                    case PLAYING -> "(" + score + ")";
                    default -> score;
                },
                cell.game() == null ? null : "/games/" + cell.game());
    }
}
