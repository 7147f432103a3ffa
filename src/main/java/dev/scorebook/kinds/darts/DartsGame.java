package dev.scorebook.kinds.darts;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each seat's throws so far. */
record DartsGame(List<List<DartThrown>> hands) implements Play {
    private static final int THROWS = 3;
    private static final Pattern THROW = Pattern.compile("(10|0?\\d)([SDT])([*#]?)(?![*#])");

    public record Tally(int stars, int misses) {}

    @Override
    public List<Move> read(Call call) {
        List<MatchResult> written = new ArrayList<>();
        for (String group : Notation.groups(call.plainNotation())) {
            Matcher matcher = THROW.matcher(group);
            for (int from = 0; from < group.length(); from = matcher.end()) {
                if (!matcher.region(from, group.length()).lookingAt()) {
                    throw Refusal.badNotation(
                            "throw {0}: cannot read {1}; a throw is 0 to 10, then S, D or T, then at most one of * and #",
                            "{0}번째 다트: {1}을(를) 읽을 수 없습니다. 0~10, 그다음 S·D·T, 그다음 *나 # 중 하나까지 적습니다",
                            written.size() + 1,
                            Phrase.quote(group.substring(from)));
                }
                written.add(matcher.toMatchResult());
            }
        }
        List<Move> moves = new ArrayList<>();
        DartsGame game = this;
        for (MatchResult found : written) {
            int seat = Objects.requireNonNullElse(call.seat(), game.next().orElse(0));
            DartThrown dart = new DartThrown(
                    seat,
                    Notation.number(found.group(1)),
                    DartThrown.AREAS.indexOf(found.group(2)) + 1,
                    found.group(3).equals("*"),
                    found.group(3).equals("#"));
            game = game.with(dart);
            moves.add(dart);
        }
        return moves;
    }

    @Override
    public Play after(Move move, Instant at) {
        return with((DartThrown) move);
    }

    private DartsGame with(DartThrown dart) {
        List<DartThrown> hand = new ArrayList<>(hands.get(dart.seat()));
        if (hand.size() == THROWS) {
            throw Refusal.Code.GAME_OVER.because(
                    "{0} would be a fourth throw, and each player has three",
                    "{0}은(는) 네 번째 다트입니다. 한 사람이 세 번 던집니다", dart.notation());
        }
        hand.add(dart);
        List<List<DartThrown>> after = new ArrayList<>(hands);
        after.set(dart.seat(), hand);
        return new DartsGame(after);
    }

    @Override
    public int seats() {
        return hands.size();
    }

    @Override
    public OptionalInt next() {
        return IntStream.range(0, seats())
                .filter(seat -> hands.get(seat).size() < THROWS)
                .reduce((first, later) ->
                        hands.get(later).size() < hands.get(first).size() ? later : first);
    }

    @Override
    public int score(int seat) {
        return sheet(seat).thrown().stream().mapToInt(DartsSheet.Throw::points).sum();
    }

    @Override
    public DartsSheet sheet(int seat) {
        List<DartThrown> hand = hands.get(seat);
        return new DartsSheet(IntStream.range(0, hand.size())
                .mapToObj(index -> {
                    boolean starFollows =
                            index + 1 < hand.size() && hand.get(index + 1).star();
                    return new DartsSheet.Throw(
                            hand.get(index).notation(), hand.get(index).points() * (starFollows ? 2 : 1));
                })
                .toList());
    }

    @Override
    public Tally tally(int seat) {
        List<DartThrown> hand = hands.get(seat);
        return new Tally((int) hand.stream().filter(DartThrown::star).count(), (int)
                hand.stream().filter(DartThrown::miss).count());
    }

    @Override
    public String notation(Move move) {
        return ((DartThrown) move).notation();
    }

    @Override
    public String written(int seat) {
        return hands.get(seat).stream().map(DartThrown::notation).collect(Collectors.joining(" "));
    }

    @Override
    public Phrase place(Move move) {
        return Phrase.of("throw {0}", "{0}번째 다트", hands.get(move.seat()).size() + 1);
    }
}
