package dev.scorebook.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Games for tests: scored from notation, or played at random. */
public final class Plays {
    public static final String GAME_147 = "8- 43 8/ 4/ 26 X 9- X 8/ XXX";
    public static final Instant START = Instant.parse("2026-03-01T19:00:00Z");

    private Plays() {}

    public static Play score(String kind, int seats, String notation) {
        return score(Table.of(kind, Map.of(), seats), notation);
    }

    public static Play score(Table table, String notation) {
        return table.after(table.begin(START), Call.of(notation), START);
    }

    /** The refusal's code and message, as "code: detail". */
    public static String refusal(Runnable attempt) {
        Refusal refusal = catchThrowableOfType(Refusal.class, attempt::run);
        assertThat(refusal).as("a refusal").isNotNull();
        return refusal.code().id() + ": " + refusal.getMessage();
    }

    /** A call that is often legal. Every kind needs a line here, or the contract test fails. */
    public static Call anyCall(String kind, Random random, long clockMs) {
        return switch (kind) {
            case "bowling" ->
                Call.of(
                        random.nextInt(4) == 0
                                ? List.of("X", "/", "F", "S7").get(random.nextInt(4))
                                : String.valueOf(random.nextInt(11)));
            case "darts" ->
                Call.of(random.nextInt(11)
                        + List.of("S", "D", "T").get(random.nextInt(3))
                        + List.of("", "*", "#").get(random.nextInt(3)));
            case "x01" -> Call.of(anyVisitOrDart(random));
            case "cricket" -> Call.of(anyDart(random, 12));
            case "addition" -> Call.of(String.valueOf(random.nextInt(25)));
            case "typing" ->
                new Call(
                        null,
                        null,
                        List.of(new Call.Input(
                                clockMs,
                                List.of("하", "핟", "하다", "", "덧셈왕").get(random.nextInt(5)),
                                random.nextBoolean(),
                                false)));
            case "coins" -> Call.of(random.nextBoolean() ? "H" : "T");
            default -> throw new AssertionError("no way to play " + kind);
        };
    }

    private static String anyVisitOrDart(Random random) {
        return switch (random.nextInt(40)) {
            case 0 -> random.nextInt(4) == 0 ? "WIN:" + random.nextInt(3) : "BUST";
            case 1, 2, 3, 4 -> "@" + random.nextInt(1, 4);
            case 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16 -> String.valueOf(random.nextInt(182));
            default -> anyDart(random, 1);
        };
    }

    private static String anyDart(Random random, int least) {
        return random.nextInt(5) == 0
                ? List.of("SB", "DB", "MISS").get(random.nextInt(3))
                : List.of("S", "D", "T").get(random.nextInt(3)) + random.nextInt(least, 21);
    }

    /** @param options such as "start=40 legs=2" */
    public static Table table(String kind, int seats, String options) {
        return Table.of(
                kind,
                Stream.of(options.split(" ", -1))
                        .filter(option -> !option.isEmpty())
                        .map(option -> option.split("=", 2))
                        .collect(Collectors.toMap(option -> option[0], option -> option[1])),
                seats);
    }

    /** It deals the word 하다 every time, and the texts it is asked for by id are those ids. */
    public static Dealer dealer(Random random) {
        return new Dealer() {
            @Override
            public int between(int least, int most) {
                return random.nextInt(least, most + 1);
            }

            @Override
            public Library library() {
                return new Library() {
                    @Override
                    public List<Passage> pick(String mode, String language, int count) {
                        return Collections.nCopies(count, new Passage("id", "하다"));
                    }

                    @Override
                    public List<Passage> fetch(String mode, String language, List<String> ids) {
                        return ids.stream().map(id -> new Passage(id, id)).toList();
                    }
                };
            }

            @Override
            public UUID launch(String kind) {
                return new UUID(0, 9);
            }
        };
    }

    /** The game once it has been dealt all that it is owed. */
    public static Play dealt(Play play, Instant at) {
        return play.deal(dealer(new Random(1)))
                .map(move -> dealt(play.after(move, at), at))
                .orElse(play);
    }
}
