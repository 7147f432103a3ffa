package dev.scorebook.competition.season;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The words and links that every format's sheet is made of.
 *
 * @param latest whether it is today's sheet, rather than that of a round that was asked for
 */
public record SheetParts(
        Standings standings, Function<UUID, String> players, Stats stats, Language language, boolean latest) {

    /** The players' stats, which a season does not hold. */
    public interface Stats {
        interface Values {
            @Nullable
            BigDecimal of(UUID player, Stat stat);
        }

        Values over(Rules kind, List<UUID> games);
    }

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

    String say(Phrase phrase) {
        return phrase.in(language);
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

    FixtureWords words(Fixture fixture) {
        return new FixtureWords(standings, fixture);
    }

    String side(Fixture fixture, int index) {
        return say(words(fixture).side(index))
                + (fixture.isForfeitedBy(fixture.sides().get(index)) ? say(" (forfeit)", " (기권)") : "");
    }

    String inTable(int entrant) {
        return nameOf(entrant)
                + (season().state().withdrawn().contains(entrant) ? say(" (withdrawn)", " (중도 기권)") : "");
    }

    /** By entrant, the teams as they were in that round. The latest sheet also has whoever has joined since. */
    Map<Integer, List<UUID>> rosters(int round) {
        Map<Integer, List<UUID>> rosters = new LinkedHashMap<>();
        Set<UUID> placed = new HashSet<>();
        for (int entrant : season().state().numbers()) {
            List<UUID> then = season().rosterIn(entrant, Math.max(1, round));
            rosters.put(entrant, then.stream().filter(placed::add).collect(Collectors.toCollection(ArrayList::new)));
        }
        if (latest) {
            rosters.forEach((entrant, roster) -> season().facts().roster(entrant).stream()
                    .filter(placed::add)
                    .forEach(roster::add));
        }
        return rosters;
    }

    /** A score that leads to its game. One that is still rising is in brackets. */
    Section.Item score(Cell cell) {
        UUID game = cell.game();
        Object score = Objects.requireNonNullElse(cell.score(), "");
        return new Section.Item(
                switch (cell.status()) {
                    case ABSENT -> say("a", "불참") + score;
                    case VACANT -> say("v", "결원") + score;
                    case PLAYING -> "(" + score + ")";
                    default -> score;
                },
                game == null ? null : "/games/" + game,
                game == null ? Set.of() : Marks.of(season().facts().outcomeOf(game)));
    }
}
