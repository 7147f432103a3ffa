package dev.scorebook.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;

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
    public static Call anyCall(String kind, Random random) {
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
            case "coins" -> Call.of(random.nextBoolean() ? "H" : "T");
            default -> throw new AssertionError("no way to play " + kind);
        };
    }

    public static Dealer dealer(Random random) {
        return (least, most) -> random.nextInt(least, most + 1);
    }
}
