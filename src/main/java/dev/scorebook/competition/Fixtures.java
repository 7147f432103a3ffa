package dev.scorebook.competition;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Ids;
import dev.scorebook.club.players.MergeLock;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Role;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.Entering;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.Games;
import dev.scorebook.game.JointWrites;
import dev.scorebook.game.Scorecard;
import dev.scorebook.referee.disputes.DisputeBodies;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The changes that start a fixture's games, link them, or type them in. */
@Component
public final class Fixtures {
    private static final int MOST_LINES = 2000;

    private final Changes changes;
    private final Directory directory;

    private final Games games;
    private final MergeLock mergeLock;

    Fixtures(Changes changes, Directory directory, Games games, MergeLock mergeLock) {
        this.changes = changes;
        this.directory = directory;

        this.games = games;
        this.mergeLock = mergeLock;
    }

    /** The game is started and linked in one write. */
    public Scorecard start(UUID id, String fixture, Request request, CompetitionBodies.SlotGame body) {
        UUID game = Games.idOf(request);
        List<String> names = body.players();
        Entering.requireRoom(0, names == null ? 0 : names.size());
        mergeLock.whileSeating(() -> changes.make(
                id,
                request,
                (season, cast) -> new Change.StartGame(
                        season.fixture(fixture).id(),
                        body.number(),
                        game,
                        names == null
                                ? null
                                : Name.bySeat(names).stream().map(cast).toList(),
                        body.options(),
                        body.notation())));
        return games.firstAnswer(JointWrites.startOf(game, request)).orElseGet(() -> games.read(game));
    }

    public Scorecard link(UUID id, String fixture, Request request, CompetitionBodies.SlotGame body) {
        if (!request.by().role().atLeast(Role.REFEREE)) {
            throw Refusal.Code.FORBIDDEN.because("only a referee links a game that exists", "이미 있는 게임은 심판만 연결할 수 있습니다");
        }
        if (body.players() != null || body.options() != null || body.notation() != null) {
            throw Refusal.badRequest(
                            "a game that exists takes no players, options or notation",
                            "이미 있는 게임에는 players, options, notation을 넣을 수 없습니다")
                    .about("game");
        }
        UUID game = Ids.of(Scorecard.NOUN, BadJson.required("game", body.game()));
        changes.make(id, request, (season, cast) -> new Change.LinkGame(fixture, body.number(), game));
        return games.read(game);
    }

    /** @param dryRun whether only to show what would come of them */
    public NamedSeason type(
            UUID id, String fixture, Request request, CompetitionBodies.TypedLines body, boolean dryRun) {
        List<CompetitionBodies.TypedLine> lines = BadJson.required("lines", body.lines());
        if (lines.size() > MOST_LINES) {
            throw Refusal.badRequest("at most {0} lines can be typed in at once", "한 번에 {0}줄까지만 입력할 수 있습니다", MOST_LINES)
                    .about("lines");
        }
        String reason =
                body.reason() == null || body.reason().isBlank() ? null : DisputeBodies.checkedReason(body.reason());
        Changes.Reader reader = (season, cast) -> new Change.TypeLines(
                season.fixture(fixture).id(),
                BadJson.each("lines", lines, line -> line.line(season.state().kind(), cast)),
                reason);
        return dryRun ? changes.rehearse(id, request, reader) : directory.named(changes.make(id, request, reader));
    }
}
