package dev.scorebook.kinds;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Json;
import dev.scorebook.store.events.EventFormat;
import dev.scorebook.store.events.StreamTypes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What shared code relies on, asked of every kind. */
class KindContractTest {
    private static final int GAMES = 40;
    private static final int MOST_CALLS = 5000;

    private record Step(Play before, Move move, Instant at) {}

    private record Played(Table table, List<Step> steps, Play end) {}

    static Stream<String> kinds() {
        return Kinds.all().stream().map(Rules::kind);
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aGameReplaysFromItsStoredFormAlone(String kind) {
        for (Played game : games(kind)) {
            Rules.Setup stored = EventFormat.value(
                    EventFormat.tree(game.table().setup()), game.table().rules().setupType());
            Play replayed = stored.begin(game.table().seats(), Plays.START);
            for (Step step : game.steps()) {
                Object read = StreamTypes.FORMAT.read(
                        StreamTypes.FORMAT.nameOf(step.move().getClass()), StreamTypes.FORMAT.write(step.move()));
                assertThat(read).isEqualTo(step.move());
                replayed = replayed.after((Move) read, step.at());
            }
            assertThat(shown(replayed)).isEqualTo(shown(game.end()));
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aMoveLeavesTheGameBeforeItUnchanged(String kind) {
        for (Step step : games(kind).get(1).steps()) {
            String before = shown(step.before());
            String after = shown(step.before().after(step.move(), step.at()));
            assertThat(shown(step.before())).isEqualTo(before);
            assertThat(shown(step.before().after(step.move(), step.at()))).isEqualTo(after);
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyMoveHasAPlaceAndOneThatCanBeCorrectedReadsBackFromItsNotation(String kind) {
        for (Played game : games(kind)) {
            for (Step step : game.steps().stream()
                    .filter(step -> !(step.move() instanceof Move.Dealt))
                    .toList()) {
                assertThat(step.before().place(step.move()).ko()).containsPattern("[가-힣]");
                step.before()
                        .outcome(step.move())
                        .ifPresent(outcome -> assertThat(outcome.ko()).containsPattern("[가-힣]"));
                Call again = new Call(
                        step.before().notation(step.move()), step.move().seat(), null);
                if (game.table().rules().allowsCorrections()) {
                    assertThat(step.before().read(again)).containsExactly(step.move());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aFinishedGameHasWinnersAndTakesNoMoreMoves(String kind) {
        for (Played game : games(kind)) {
            assertThat(game.end().winners())
                    .isNotEmpty()
                    .isSorted()
                    .allMatch(seat -> seat >= 0 && seat < game.table().seats());
            assertThat(game.end().deal(Plays.dealer(new Random(1)))).isEmpty();
            assertThat(Plays.refusal(() -> game.table().read(game.end(), Call.of("1"), Plays.START)))
                    .startsWith("game_over");
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void statsBoardsAndFacetsNameFieldsOfTheTally(String kind) {
        Rules rules = Kinds.named(kind);
        ObjectNode tally = Json.mapper().valueToTree(games(kind).get(0).end().tally(0));
        tally.put(Stat.SCORE, 0);
        assertThat(rules.stats()).contains(Stat.GAMES).allSatisfy(stat -> {
            assertThat(tally.has(stat.field())).as(stat.field()).isTrue();
            assertThat(stat.per() == null || tally.has(stat.per()))
                    .as(stat.per())
                    .isTrue();
        });
        assertThat(rules.stats()).contains(rules.form()).containsAll(rules.summary());
        assertThat(rules.boards())
                .isNotEmpty()
                .allSatisfy(board -> assertThat(rules.stats()).contains(board.stat()));
        assertThat(rules.apart()).allMatch(tally::has);
        assertThat(rules.details()).allMatch(tally::has);
        assertThat(rules.facets())
                .filteredOn(facet -> !rules.apart().contains(facet.name()))
                .allSatisfy(facet -> assertThat(facet.values())
                        .contains(tally.path(facet.name()).asText()));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void anyTextIsReadOrRefusedButNeverACrash(String kind) {
        Random random = new Random(7);
        int[] signs =
                "0123456789999XSDTFG/-*#,| :total@B볼Ｘ\u0000😀".codePoints().toArray();
        Played game = games(kind).get(0);
        int refused = 0;
        for (int attempt = 0; attempt < 3000; attempt++) {
            int[] text = random.ints(random.nextInt(14), 0, signs.length)
                    .map(index -> signs[index])
                    .toArray();
            Step step = game.steps().get(random.nextInt(game.steps().size()));
            try {
                game.table().after(step.before(), Call.of(new String(text, 0, text.length)), step.at());
            } catch (Refusal refusal) {
                assertThat(refusal.detail().ko()).containsPattern("[가-힣]").doesNotContain("\u0000");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void anUnknownOptionIsRefused(String kind) {
        assertThat(Plays.refusal(() -> Table.of(kind, Map.of("luck", 1), 1)))
                .startsWith("bad_request")
                .contains("luck");
    }

    private static List<Played> games(String kind) {
        return IntStream.range(0, GAMES)
                .mapToObj(seed -> play(
                        Table.of(
                                kind,
                                Map.of(),
                                Math.min(1 + seed % 3, Kinds.named(kind).mostSeats())),
                        new Random(seed)))
                .toList();
    }

    private static Played play(Table table, Random random) {
        List<Step> steps = new ArrayList<>();
        Play play = table.begin(Plays.START);
        for (int call = 1; call < MOST_CALLS && !play.finished(); call++) {
            Instant at = Plays.START.plusSeconds(10L * call);
            Optional<Move.Dealt> dealt = play.deal(Plays.dealer(random));
            try {
                for (Move move : dealt.isPresent()
                        ? List.<Move>of(dealt.get())
                        : table.read(play, Plays.anyCall(table.rules().kind(), random, 100L * call), at)) {
                    Play after = play.after(move, at);
                    steps.add(new Step(play, move, at));
                    play = after;
                }
            } catch (Refusal refusal) {
                assertThat(refusal.code()).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
            }
        }
        assertThat(play.finished()).as("the game comes to an end").isTrue();
        return new Played(table, steps, play);
    }

    private static String shown(Play play) {
        return Json.write(List.of(
                play.scores(),
                play.next().orElse(-1),
                IntStream.range(0, play.seats()).mapToObj(play::sheet).toList()));
    }
}
