package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Particles;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.Json;
import dev.scorebook.store.events.EventFormat;
import dev.scorebook.web.Scripts.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The compiled rules in Chromium against the server's own: the same refusals, scores and sheets, letter for letter. */
class SameRulesTest extends Browsing {
    private static final UUID GAME = new UUID(1, 2);
    private static final List<Player.Tag> PLAYERS = List.of(
            new Player.Tag(new UUID(0, 1), "김민아"),
            new Player.Tag(new UUID(0, 2), "<b>O'Neill</b> & \"{1}\""),
            new Player.Tag(new UUID(0, 3), "$1 😀"),
            new Player.Tag(new UUID(0, 4), "Bo"));

    /** The sheet holds all that went before, so it is compared only after some calls, and at the end. */
    private static final int CALLS_A_SHEET = 6;

    /** Gives a line for each call, and then the sheet from the stored moves alone, as a reloaded pad draws it. */
    private static final String PLAY = """
            async ([json, every, whole]) => {
              const rules = await (await import("/assets/rules.js")).loadRules();
              const hash = text => text.split("").reduce((sum, unit) => (31 * sum + unit.charCodeAt(0)) | 0, 0);
              return JSON.parse(json).map(({ language, game: { setup, moves }, calls }) => {
                document.documentElement.lang = language;
                let now = rules.position(setup, []);
                const lines = calls.map(({ notation, seat }, at) => {
                  try {
                    now = now.after({ notation, seat: seat ?? undefined });
                  } catch (refused) {
                    return `${refused.code}: ${refused.message}`;
                  }
                  const sheet = at % every ? "" : now.sheet({ disputable: true });
                  return `[${now.scores.join(", ")}] [${now.results.join(", ")}] ${now.next ?? -1} ${sheet}`;
                });
                const written = now.moves.map(({ seat, notation }) => `${seat}:${notation}`).join(" ");
                const all = [...lines, written, rules.position(setup, moves).sheet({ disputable: true })].join("\\n");
                return whole ? all : hash(all);
              });
            }""";

    private static final String AS_IT_IS = "0";
    private static final String AS_SAFARI_14 = "delete window.BigInt64Array";

    private record Sent(String language, PadGame game, List<Call> calls) {}

    private record Played(Sent sent, String record) {}

    private final KindPages kinds = Club.shared().server.part(KindPages.class);

    @Test
    void aThousandRandomGamesWithTheirSlipsGoTheSameWay() {
        String all =
                playOnBoth(IntStream.range(0, 1000).mapToObj(Scripts::random).toList(), AS_IT_IS);
        assertThat(List.of("illegal_move", "bad_notation", "game_over", "ambiguous", "bad_request", "tag won"))
                .allMatch(all::contains);
    }

    @Test
    void soTheyDoInABrowserWithNoArraysOfLongNumbers() {
        playOnBoth(IntStream.range(0, 25).mapToObj(Scripts::random).toList(), AS_SAFARI_14);
    }

    @Test
    void realGamesGoTheSameWay() throws IOException {
        Path data = Path.of("../shared/data");
        assumeTrue(Files.isDirectory(data), "the real games are not here");
        List<Script> games = Scripts.real(data);
        assertThat(games).hasSizeGreaterThan(1000);
        playOnBoth(games, AS_IT_IS);
    }

    /** @return the records of the first hundred */
    private String playOnBoth(List<Script> scripts, String browser) {
        Page page = open(Club.shared(), "en");
        visit(page, "/sign-in");
        page.evaluate(browser);
        StringBuilder first = new StringBuilder();
        for (int from = 0; from < scripts.size(); from += 100) {
            List<Played> batch = IntStream.range(from, Math.min(from + 100, scripts.size()))
                    .mapToObj(index -> onTheServer(scripts.get(index), index % 2 == 0 ? Language.EN : Language.KO))
                    .toList();
            List<?> hashes = inTheBrowser(page, batch, false);
            for (int index = 0; index < batch.size(); index++) {
                Played played = batch.get(index);
                if (((Number) hashes.get(index)).intValue() != played.record().hashCode()) {
                    assertThat(((String) inTheBrowser(page, List.of(played), true)
                                            .get(0))
                                    .lines())
                            .as("game %d", from + index)
                            .containsExactlyElementsOf(played.record().lines().toList());
                }
                first.append(from == 0 ? played.record() : "");
            }
        }
        return first.toString();
    }

    private static List<?> inTheBrowser(Page page, List<Played> games, boolean whole) {
        return (List<?>) page.evaluate(
                PLAY, List.of(Json.write(games.stream().map(Played::sent).toList()), CALLS_A_SHEET, whole));
    }

    private Played onTheServer(Script script, Language language) {
        Table table = script.table();
        Timeline timeline = Timeline.from(table.begin(Plays.START));
        List<String> lines = new ArrayList<>();
        for (Call call : script.calls()) {
            try {
                Timeline reached = timeline;
                for (Move move : table.read(timeline.now(), call, Plays.START)) {
                    reached = reached.then(new MoveId(0, 0), move, Plays.START);
                }
                timeline = reached;
                Play now = timeline.now();
                lines.add(now.scores() + " " + now.results() + " " + now.next().orElse(-1) + " "
                        + (lines.size() % CALLS_A_SHEET == 0 ? sheet(table, timeline, language) : ""));
            } catch (Refusal refusal) {
                lines.add(refusal.code().id() + ": " + worded(refusal, table.seats(), language));
            }
        }
        List<PadGame.Move> moves = timeline.moves().stream()
                .map(step -> new PadGame.Move(step.move().seat(), step.notation()))
                .toList();
        lines.add(
                moves.stream().map(move -> move.seat() + ":" + move.notation()).collect(Collectors.joining(" ")));
        lines.add(sheet(table, timeline, language));
        PadGame.Setup setup = new PadGame.Setup(
                GAME,
                table.rules().kind(),
                table.rules().version(),
                EventFormat.tree(table.setup()),
                PLAYERS.subList(0, table.seats()));
        return new Played(
                new Sent(language.tag(), new PadGame(setup, moves), script.calls()), String.join("\n", lines));
    }

    private static String worded(Refusal refusal, int seats, Language language) {
        return refusal.wording().in(language).stream()
                .filter(part -> part.aside() == null)
                .map(part -> part.seat() == null
                        ? part.text()
                        : part.seat() < seats
                                ? PLAYERS.get(part.seat()).name()
                                : language == Language.KO ? "그런 선수" : "such player")
                .collect(Collectors.collectingAndThen(Collectors.toList(), Particles::join));
    }

    private String sheet(Table table, Timeline timeline, Language language) {
        Play play = timeline.now();
        List<Timeline.Step> moves = timeline.moves();
        List<Integer> seats = IntStream.range(0, table.seats()).boxed().toList();
        GameView game = new GameView(
                GAME,
                table.rules().kind(),
                play.finished() ? Status.FINISHED : Status.PLAYING,
                1,
                Plays.START,
                EventFormat.tree(table.setup()),
                play.finished() ? null : play.next().getAsInt(),
                play.finished() ? play.winners() : List.of(),
                false,
                null,
                seats.stream()
                        .map(seat -> new GameView.Seat(
                                PLAYERS.get(seat), play.score(seat), play.result(seat), play.sheet(seat), List.of()))
                        .toList(),
                null);
        List<List<Integer>> numbers = seats.stream()
                .map(seat -> IntStream.rangeClosed(1, moves.size())
                        .filter(number -> moves.get(number - 1).move().seat() == seat)
                        .boxed()
                        .toList())
                .toList();
        Visit visit = new Visit(language, null, "", "", "/", null, null, null, "", () -> 0);
        return Html.text(kinds.sheet(visit, new KindPage.Shown(game, numbers, play, true)));
    }
}
