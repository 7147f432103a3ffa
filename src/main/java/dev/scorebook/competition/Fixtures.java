package dev.scorebook.competition;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.club.players.MergeLock;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Role;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.Decision;
import dev.scorebook.competition.season.Entering;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.Games;
import dev.scorebook.game.JointWrites;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Refusal;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The changes that start a fixture's games, link them, or type them in. */
@Component
public final class Fixtures {
    private static final int MOST_LINES = 2000;

    /** @param written with the effects of a dry run */
    public record Played(Scorecard game, Written written) {}

    private final Changes changes;
    private final Games games;
    private final JointWrites joint;
    private final MergeLock mergeLock;
    private final Clock clock;

    Fixtures(Changes changes, Games games, JointWrites joint, MergeLock mergeLock, Clock clock) {
        this.changes = changes;
        this.games = games;
        this.joint = joint;
        this.mergeLock = mergeLock;
        this.clock = clock;
    }

    /** The game is started and linked in one write. */
    public Played start(Write write, String fixture, CompetitionBodies.SlotGame body) {
        Request request = write.request();
        UUID game = Games.idOf(request);
        List<String> names = body.players();
        Entering.requireRoom(0, names == null ? 0 : names.size());
        Instant playedAt = body.playedAt() == null ? null : Dates.moment("playedAt", body.playedAt(), clock.getZone());
        Written written = mergeLock.whileSeating(() -> changes.make(
                write,
                (season, cast) -> new Change.StartGame(
                        fixture,
                        body.number(),
                        game,
                        names == null
                                ? null
                                : Name.bySeat(names).stream().map(cast).toList(),
                        body.options(),
                        body.notation(),
                        playedAt)));
        if (write.dryRun()) {
            UUID group = written.named().season().state().created().group();
            Decision.Start start = (Decision.Start) written.games().get(0);
            return new Played(
                    joint.suppose(Competition.command(start, request, group, clock.getZone()), clock.instant()),
                    written);
        }
        return new Played(
                games.firstAnswer(JointWrites.startOf(game, request)).orElseGet(() -> games.read(game)), written);
    }

    public Played link(Write write, String fixture, CompetitionBodies.SlotGame body) {
        if (!write.request().by().role().atLeast(Role.REFEREE)) {
            throw Refusal.Code.FORBIDDEN.because("only a referee links a game that exists", "이미 있는 게임은 심판만 연결할 수 있습니다");
        }
        if (body.players() != null || body.options() != null || body.notation() != null || body.playedAt() != null) {
            throw Refusal.badRequest(
                            "a game that exists takes no players, options, notation or playedAt",
                            "이미 있는 게임에는 players, options, notation, playedAt을 넣을 수 없습니다")
                    .about("game");
        }
        UUID game = Ids.of(Scorecard.NOUN, BadJson.required("game", body.game()));
        Written written = changes.make(write, (season, cast) -> new Change.LinkGame(fixture, body.number(), game));
        return new Played(games.read(game), written);
    }

    public Written type(Write write, String fixture, CompetitionBodies.TypedLines body) {
        List<CompetitionBodies.TypedLine> lines = BadJson.required("lines", body.lines());
        if (lines.size() > MOST_LINES) {
            throw Refusal.badRequest("at most {0} lines can be typed in at once", "한 번에 {0}줄까지만 입력할 수 있습니다", MOST_LINES)
                    .about("lines");
        }
        return changes.make(
                write,
                (season, cast) -> new Change.TypeLines(
                        fixture,
                        BadJson.each(
                                "lines", lines, line -> line.line(season.state().kind(), cast)),
                        body.fromRound()));
    }

    public Written setLineup(Write write, String fixture, CompetitionBodies.Lineup body) {
        List<List<String>> slots = BadJson.required("slots", body.slots());

        if (slots.stream()
                        .mapToLong(match -> match == null ? 1 : match.size() + 1L)
                        .sum()
                > MOST_LINES) {
            throw Refusal.badRequest("no card has that many players", "선수가 너무 많습니다")
                    .about("slots");
        }
        return changes.make(
                write,
                (season, cast) -> new Change.SetLineup(
                        fixture,
                        BadJson.required("entrant", body.entrant()),
                        BadJson.each(
                                "slots",
                                slots,
                                names -> names.stream()
                                        .map(name -> cast.apply(Name.given("name", BadJson.required("name", name))))
                                        .toList())));
    }
}
