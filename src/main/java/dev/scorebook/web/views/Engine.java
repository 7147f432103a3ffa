package dev.scorebook.web.views;

import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Wording;
import dev.scorebook.web.Voice;
import gg.jte.Content;
import gg.jte.output.StringOutput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A game at one moment, as {@code assets/engine.js} exports it. TeaVM compiles this class and all that it reaches. Only
 * {@code rules.js} calls it, with what crosses plainly into JavaScript: numbers, strings and arrays of them.
 */
public final class Engine {
    /** In place of a seat. */
    private static final int NOBODY = -1;

    /** These games do not depend on the clock. */
    private static final Instant ANY_TIME = Instant.EPOCH;

    /** Is told of a refusal, in parts. Each part's seat says whose name takes its place. */
    @JSFunctor
    public interface Refused extends JSObject {
        void because(String code, String[] parts, int[] seats);
    }

    private record Game(String id, Compiled kind, Table table, List<Player.Tag> players, Voice voice) {}

    private record Step(Engine before, int seat, String notation) {}

    private final Game game;
    private final Play play;
    private final int moves;
    private final @Nullable Step last;

    private Engine(Game game, Play play, @Nullable Step last) {
        this.game = game;
        this.play = play;
        this.moves = last == null ? 0 : last.before.moves + 1;
        this.last = last;
    }

    @JSExport
    public static String[] kinds() {
        return Compiled.ALL.stream().map(kind -> kind.rules().kind()).toArray(String[]::new);
    }

    /**
     * @param options each name, followed by its value
     * @param players each id, followed by its name
     * @return null if refused
     */
    @JSExport
    public static @Nullable Engine begin(
            String id, String kind, int version, String[] options, String[] players, String tag, Refused told) {
        Language language = Language.of(tag);
        Map<String, String> given = new HashMap<>();
        for (int at = 0; at < options.length; at += 2) {
            given.put(options[at], options[at + 1]);
        }
        List<Player.Tag> seated = new ArrayList<>();
        for (int at = 0; at < players.length; at += 2) {
            seated.add(new Player.Tag(UUID.fromString(players[at]), players[at + 1]));
        }
        return unlessRefused(language, told, () -> {
            Compiled compiled = Compiled.named(kind);
            Table table = Table.of(compiled.rules().asOf(version), given, seated.size());
            return new Engine(new Game(id, compiled, table, seated, () -> language), table.begin(ANY_TIME), null);
        });
    }

    /** @return null if refused */
    @JSExport
    public @Nullable Engine after(String notation, int seat, Refused told) {
        return unlessRefused(game.voice.language(), told, () -> {
            Engine reached = this;
            for (Move move : game.table.read(play, callOf(notation, seat), ANY_TIME)) {
                Play from = reached.play;
                reached = new Engine(
                        game, from.after(move, ANY_TIME), new Step(reached, move.seat(), from.notation(move)));
            }
            return reached;
        });
    }

    @JSExport
    public boolean allows(String notation, int seat) {
        try {
            game.table.after(play, callOf(notation, seat), ANY_TIME);
            return true;
        } catch (Refusal illegal) {
            return false;
        }
    }

    private static Call callOf(String notation, int seat) {
        return new Call(notation, seat == NOBODY ? null : seat, null);
    }

    private static @Nullable Engine unlessRefused(Language language, Refused told, Supplier<Engine> wanted) {
        try {
            return wanted.get();
        } catch (Refusal refusal) {
            List<Wording.Part> parts = refusal.wording().in(language).stream()
                    .filter(part -> part.aside() == null)
                    .toList();
            told.because(
                    refusal.code().id(),
                    parts.stream().map(Wording.Part::text).toArray(String[]::new),
                    parts.stream()
                            .mapToInt(part -> Objects.requireNonNullElse(part.seat(), NOBODY))
                            .toArray());
            return null;
        }
    }

    @JSExport
    public int moves() {
        return moves;
    }

    @JSExport
    public Engine beforeLast() {
        return Objects.requireNonNull(last).before;
    }

    @JSExport
    public int lastSeat() {
        return Objects.requireNonNull(last).seat;
    }

    @JSExport
    public String lastNotation() {
        return Objects.requireNonNull(last).notation;
    }

    @JSExport
    public int next() {
        return play.next().orElse(NOBODY);
    }

    @JSExport
    public int score(int seat) {
        return play.score(seat);
    }

    @JSExport
    public int result(int seat) {
        return play.result(seat);
    }

    @JSExport
    public boolean isWinner(int seat) {
        return play.finished() && play.winners().contains(seat);
    }

    @JSExport
    public boolean allowsOutOfTurn() {
        return game.table.rules().allowsOutOfTurn();
    }

    @JSExport
    public String title() {
        return game.voice.t(game.table.rules().title());
    }

    @JSExport
    public String example() {
        return game.kind.example();
    }

    @JSExport
    public String keys() {
        return textOf(game.kind.keys(game.voice));
    }

    /** @param won whether a finish stands, as it does not in a game that was voided */
    @JSExport
    public String sheet(int up, boolean won, int unsent, boolean disputable, boolean onPad) {
        List<GameView.Seat> seats = IntStream.range(0, play.seats())
                .mapToObj(seat -> new GameView.Seat(
                        game.players.get(seat), play.score(seat), play.result(seat), play.sheet(seat), List.of()))
                .toList();
        List<Integer> winners = won ? play.winners() : List.of();
        return textOf(game.kind.sheet(
                game.voice,
                new Chalkboard(
                        game.table.setup(),
                        seats,
                        up == NOBODY ? null : up,
                        winners,
                        winners.stream().noneMatch(play::wonBy),
                        movesBySeat(),
                        moves - unsent,
                        disputable ? Chalkboard.disputesOf(game.id) : null,
                        onPad)));
    }

    private static String textOf(Content content) {
        StringOutput output = new StringOutput();
        content.writeTo(output);
        return output.toString();
    }

    private List<List<Integer>> movesBySeat() {
        List<List<Integer>> numbers = new ArrayList<>();
        game.players.forEach(player -> numbers.add(new ArrayList<>()));
        for (Step step = last; step != null; step = step.before.last) {
            numbers.get(step.seat).add(0, step.before.moves + 1);
        }
        return numbers;
    }
}
