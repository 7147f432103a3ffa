package dev.scorebook.web.competitions;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.web.Visit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the form for a new competition can make: a format alone, or as the first stage of a tournament.
 *
 * @param then the knockout that is to follow
 */
public record Shape(String id, Phrase title, Format format, CompetitionEvent.@Nullable Plan then) {

    static List<Shape> all() {
        return Stream.concat(
                        Format.all(Terms.NONE).stream()
                                .map(format -> new Shape(format.id(), format.title(), format, null)),
                        Stream.of(
                                new Shape(
                                        "groups",
                                        Phrase.of("Groups, then a knockout", "조별 리그 후 토너먼트"),
                                        Format.of("league", Terms.NONE),
                                        new CompetitionEvent.Plan(2, "single")),
                                new Shape(
                                        "qualifying",
                                        Phrase.of("Qualifying, then a stepladder", "예선 후 사다리 결승"),
                                        Format.of("meet", Terms.NONE),
                                        new CompetitionEvent.Plan(5, "stepladder"))))
                .toList();
    }

    static Shape named(String id) {
        List<String> ids = all().stream().map(Shape::id).toList();
        return all().get(ids.indexOf(Options.oneOf("format", id, ids)));
    }

    /** Those in which one of the club's games can be played. */
    public static List<Shape> offered(Visit visit) {
        return all().stream()
                .filter(shape ->
                        Kinds.all().stream().anyMatch(kind -> visit.offers(kind.kind()) && shape.format.fits(kind)))
                .toList();
    }

    /** With teams, a card and weeks. A tournament's groups are entered like its knockout. */
    public boolean isLeague() {
        return format.goesByRounds() && then == null;
    }
}
