package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Seeded steps of all that befalls a scorer. After each the pad shows what the server's own rules make of the moves that
 * should count, and whenever the signal is back, those are the stored ones. {@code -Dnights=50} runs more seeds.
 */
class RoughNightTest extends WithPoorSignal {
    private static final int STEPS = 200;

    /** Polls and retries come three times as soon. Time limits stay as they are. */
    private static final String HURRY = """
            for (const name of ['setTimeout', 'setInterval']) {
              const real = window[name];
              window[name] = (act, ms = 0) => real(act, ms <= 2000 ? ms / 3 : ms);
            }""";

    /** In one exchange with the browser, which is most of what a step costs. Other tests press real keys. */
    private static final String ENTER_AND_READ = """
            async call => {
              const one = selector => document.querySelector(selector);
              const line = one('[data-entry] input');
              if (call === 'undo') one('[data-undo]').click();
              else if (call && !line) one(`[data-key="${call}"]`).click();
              else if (call) {
                line.value = call;
                line.form.requestSubmit();
                await new Promise(later => setTimeout(later));
                line.value = '';
              }
              const scores = [...document.querySelectorAll('#live .score')].map(score => score.textContent);
              return [scores, one('#live').dataset.next, one('.which-sheet').hidden];
            }""";

    /** @param calls some of which are never legal, and others not always */
    private record Kind(String name, Map<String, Object> options, int seats, String calls) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("bowling", Map.of(), 3, "X / - F 1 2 3 4 5 6 7 8 9"),
            new Kind(
                    "x01",
                    Map.of("start", 301, "legs", 3),
                    2,
                    "26 41 45 60 85 100 140 180 455 179 T20 S1 D20 D16 BUST"),
            new Kind("cricket", Map.of("legs", 2), 2, "T20 T19 T18 T17 T16 T15 S20 D19 SB DB MISS T25 S21"));

    private Random random;
    private Kind kind;
    private Table table;
    private GameView game;

    /** The calls that should count. */
    private List<String> shown = new ArrayList<>();

    /** What was stored when the signal went, if nothing was on its way then and nothing has got through since. */
    private List<String> cutAt;

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("nights", KINDS.size()));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void whatIsStoredIsWhatThePadShowed(int seed) {
        random = new Random(seed * 7919L);
        kind = KINDS.get(seed % KINDS.size());
        table = Table.of(kind.name(), kind.options(), kind.seats());
        List<String> names = IntStream.range(0, kind.seats())
                .mapToObj(seat -> seat == 0 ? mina.name() : Club.unique("Joon"))
                .toList();
        game = club.play(kind.name(), kind.options(), null, null, names);
        page.context().addInitScript(HURRY);
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        visit(page, Club.path(game));
        expectKept(release());
        for (int step = 0; step < STEPS; step++) {
            expectShown(step(random.nextInt(100)));
        }
        settle();
        assertThat(page.locator("#live .score").allTextContents())
                .isEqualTo(texts(Club.view(club.get(Club.path(game))).scores()));
    }

    /** @return what is to be entered on the pad, if anything */
    private String step(int chance) {
        if (chance < 62) {
            String call = anyCall();
            if (isLegal(shown, call)) {
                shown.add(call);
            }
            return call;
        } else if (chance < 78) {
            shown = withoutLast(shown);
            return "undo";
        } else if (chance < 83) {
            settle();
            cutAt = List.copyOf(shown);
            signal.strength = Signal.Strength.NONE;
            page.context().setOffline(random.nextBoolean());
        } else if (chance < 91) {
            cutAt = null;
            page.context().setOffline(false);
            signal.strength = List.of(Signal.Strength.values()).get(random.nextInt(Signal.Strength.values().length));
        } else if (chance < 92) {
            reload();
        } else if (chance < 93) {
            Page closed = page;
            page = beside(page, Club.path(game));
            closed.close();
        } else {
            secondScorer();
        }
        return "";
    }

    /** Does what the pad did meanwhile, in part or whole, and then perhaps something else. */
    private void secondScorer() {
        if (cutAt == null) {
            settle();
        }
        List<String> theirs = new ArrayList<>(cutAt == null ? shown : cutAt);
        int kept = alike(theirs, shown);
        int steps = theirs.size() + shown.size() - 2 * kept;
        int copied = random.nextInt(steps + 1);
        for (int step = 0; step < copied; step++) {
            if (alike(theirs, shown) < theirs.size()) {
                club.post(Club.path(game) + "/undo", null).ok();
                theirs = withoutLast(theirs);
            } else {
                theirs.add(shown.get(theirs.size()));
                club.move(game, theirs.get(theirs.size() - 1));
            }
        }
        String call = anyCall();
        List<String> further = new ArrayList<>(theirs);
        further.add(call);
        boolean goesOn = isLegal(theirs, call)
                && alike(further, shown) < further.size()
                && (cutAt == null || copied == 0 || alike(further, cutAt) < further.size());
        if (goesOn) {
            club.move(game, call);
        }
        if (goesOn && copied == steps) {
            shown = further;
        } else if (goesOn) {
            reconnect();
            boolean mine = random.nextBoolean();
            button(page, mine ? "This one is right" : "The stored one is right").click();
            shown = mine ? shown : further;
        }
        settle();
    }

    private void reconnect() {
        cutAt = null;
        signal.strength = Signal.Strength.GOOD;
        page.context().setOffline(false);
    }

    private void settle() {
        reconnect();
        List<String> moves = written(shown);
        page.waitForCondition(() -> {
            String drawn = (String)
                    page.evaluate("document.querySelector('.game:not([data-unsent]) #live')?.dataset.version ?? ''");
            return drawn.equals(
                            String.valueOf(Club.view(club.get(Club.path(game))).version()))
                    && stored(game).equals(moves);
        });
    }

    /** @param call what to enter first, if anything */
    private void expectShown(String call) {
        Play play = after(shown);
        assertThat(page.evaluate(ENTER_AND_READ, call))
                .as("the scores, the turn and no question, after %s", shown)
                .isEqualTo(List.of(
                        texts(play.scores()),
                        play.finished() ? "" : String.valueOf(play.next().getAsInt()),
                        true));
    }

    private String anyCall() {
        String[] calls = kind.calls().split(" ", -1);
        return calls[random.nextInt(calls.length)];
    }

    private boolean isLegal(List<String> calls, String call) {
        try {
            table.after(after(calls), Call.of(call), Instant.EPOCH);
            return true;
        } catch (Refusal illegal) {
            return false;
        }
    }

    private Play after(List<String> calls) {
        Play play = table.begin(Instant.EPOCH);
        for (String call : calls) {
            play = table.after(play, Call.of(call), Instant.EPOCH);
        }
        return play;
    }

    /** As the rules write them, so that a 3 after a 7 is a spare. */
    private List<String> written(List<String> calls) {
        List<String> moves = new ArrayList<>();
        Play play = table.begin(Instant.EPOCH);
        for (String call : calls) {
            moves.add(play.notation(play.read(Call.of(call)).get(0)));
            play = table.after(play, Call.of(call), Instant.EPOCH);
        }
        return moves;
    }

    private int alike(List<String> calls, List<String> others) {
        List<String> one = written(calls);
        List<String> other = written(others);
        return (int) IntStream.range(0, Math.min(one.size(), other.size()))
                .takeWhile(at -> one.get(at).equals(other.get(at)))
                .count();
    }

    private static List<String> withoutLast(List<String> calls) {
        return new ArrayList<>(calls.subList(0, Math.max(0, calls.size() - 1)));
    }

    private static List<String> texts(List<Integer> scores) {
        return scores.stream().map(String::valueOf).toList();
    }
}
