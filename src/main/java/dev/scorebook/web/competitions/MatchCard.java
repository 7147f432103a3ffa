package dev.scorebook.web.competitions;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Marks;
import dev.scorebook.competition.season.Match;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Rights;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Section;
import dev.scorebook.competition.season.Side;
import dev.scorebook.web.Visit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A fixture by wins, as one visitor sees it: its matches, who plays them, and what the visitor may enter. */
public record MatchCard(FixturePage page, Visit visit) {
    /** @param game null until it is started or entered */
    public record Row(int slot, Match match, @Nullable Outcome game) {
        /** The legs of a result from paper, each of which is one move to undo. */
        public int legsTyped() {
            return game == null || !game.bare()
                    ? 0
                    : game.legs().get(0) + game.legs().get(1);
        }

        /** Also one that was started by mistake, or whose result was taken back. */
        boolean takesAResult() {
            return game == null || (game.bare() && legsTyped() == 0);
        }
    }

    private Season season() {
        return page.season();
    }

    public Fixture fixture() {
        return page.fixture();
    }

    public List<Row> rows() {
        return IntStream.rangeClosed(1, fixture().slots())
                .mapToObj(slot -> new Row(
                        slot,
                        season().match(slot),
                        fixture()
                                .gameOf(slot)
                                .map(link -> season().facts().outcomeOf(link.game()))
                                .orElse(null)))
                .toList();
    }

    public List<Row> open() {
        return rows().stream().filter(row -> row.game() == null).toList();
    }

    public List<Row> onPaper() {
        return rows().stream()
                .filter(row -> row.takesAResult() && !isReversed(row))
                .toList();
    }

    /** Whether it is a knockout's, where one match of the whole rosters decides. */
    public boolean isAlone() {
        return season().format().playsOffTies();
    }

    /** Whether there is more than one way to fill the side's seats. */
    public boolean chooses(Side side) {
        return !isAlone() && side.roster().size() > 1;
    }

    public boolean isNamed(Side side, Row row) {
        return !chooses(side) || lineupOf(side, row).isPresent();
    }

    public boolean isNamed(Side side) {
        return open().stream().allMatch(row -> isNamed(side, row));
    }

    /** Whoever is seated, or else named. Until a side names its players, they take the matches in the order of its roster. */
    public List<String> players(Side side, Row row) {
        Outcome game = row.game();
        if (game != null) {
            List<CompetitionEvent.Seating> seats =
                    fixture().gameOf(row.slot()).orElseThrow().seats();
            return names(IntStream.range(0, seats.size())
                    .filter(seat -> side.is(seats.get(seat).entrant()))
                    .mapToObj(seat -> season().facts().heirOf(game.players().get(seat)))
                    .toList());
        }
        int each = row.match().players();
        List<UUID> roster = side.roster();
        return names(lineupOf(side, row)
                .orElseGet(() -> IntStream.range(0, each)
                        .mapToObj(place -> roster.get(((row.slot() - 1) * each + place) % roster.size()))
                        .toList()));
    }

    /** A match is open again if someone who was named for it has left the roster. */
    private static Optional<List<UUID>> lineupOf(Side side, Row row) {
        return side.lineup().stream()
                .skip(row.slot() - 1L)
                .findFirst()
                .filter(named -> !named.isEmpty() && side.roster().containsAll(named));
    }

    public List<Section.Mark> marks(Row row) {
        return Marks.in(season(), fixture()).where(cell -> cell.slot() == row.slot()).stream()
                .sorted()
                .toList();
    }

    public List<String> names(List<UUID> players) {
        return players.stream().map(page.named()::nameOf).toList();
    }

    public boolean maySetLineup(Side side) {
        return chooses(side) && !open().isEmpty() && page.may(visit, rights -> rights.maySetLineup(side));
    }

    /** Whether it is the visitor's own side, and still has to name its players. */
    public boolean awaitsVisitor(Side side) {
        return !isNamed(side) && !fixture().hasBegun() && visit.signedIn().sitsAmong(side.roster());
    }

    public boolean mayTypeResults() {
        return page.may(visit, rights -> rights.mayTypeIn(fixture()));
    }

    /** Whether a linked game has the second side in its first seat, so that its results read the other way round. */
    private boolean isReversed(Row row) {
        return fixture()
                .gameOf(row.slot())
                .filter(link -> !fixture().sides().get(0).is(link.seats().get(0).entrant()))
                .isPresent();
    }

    public boolean mayVoid(Outcome game) {
        return page.may(visit, rights -> rights.by().isImpartial(game.players()));
    }

    /** Those that the visitor cannot void, though the fixture is theirs to enter. */
    public List<Row> beyondMending() {
        return rows().stream()
                .filter(row -> row.game() != null && !mayVoid(row.game()) && page.mayStart(visit))
                .toList();
    }

    /** The option by which a referee makes this match longer, as for a final. */
    public Optional<String> lengthOption(Row row) {
        return row.match()
                .rules()
                .lengthOption()
                .filter(option -> isAlone() && row.game() == null && page.may(visit, Rights::isReferee));
    }

    /** The game, who plays it, and what a paper result has to add up to. */
    public String describe(Row row) {
        Match match = row.match();
        String players = switch (match.players()) {
            case 1 -> visit.t("singles", "싱글");
            case 2 -> visit.t("doubles", "더블");
            default -> visit.t("{0} a side", "{0}인조", match.players());
        };
        return (fixture().slots() > 1 ? row.slot() + ". " : "") + visit.kind(match.kind()) + " · " + players
                + match.rules()
                        .lengthOf(match.options())
                        .map(length -> " · " + visit.t(length))
                        .orElse("");
    }
}
