package dev.scorebook.competition.sheet;

import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Cell;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words and links that every format's sheet is made of. */
record SheetParts(NamedSeason named, Language language) {
    Season season() {
        return named.season();
    }

    String say(String en, String ko, @Nullable Object... values) {
        return values.length == 0
                ? new Phrase(en, ko).in(language)
                : Phrase.of(en, ko, values).in(language);
    }

    Section.Column rank() {
        return Section.Column.bare(say("Rank", "순위"));
    }

    /** One for each game of a series. */
    List<Section.Column> games(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(game -> Section.Column.bare(say("G{0}", "{0}G", game)))
                .toList();
    }

    Section.Item player(UUID player) {
        return new Section.Item(
                named.nameOf(player),
                "/players/" + player + "?kind=" + season().state().created().kind());
    }

    Section.Item inFixture(Object value, Fixture fixture) {
        return new Section.Item(value, "/competitions/" + named.id() + "/fixtures/" + fixture.id());
    }

    String name(Side side, Fixture fixture) {
        Integer entrant = side.entrant();
        return entrant != null
                ? named.nameOf(entrant)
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

    /** @param columns each a column, or a list of them */
    static List<Section.Column> columns(Object... columns) {
        return Stream.of(columns)
                .flatMap(one -> one instanceof List<?> several ? several.stream() : Stream.of(one))
                .map(Section.Column.class::cast)
                .toList();
    }
}
