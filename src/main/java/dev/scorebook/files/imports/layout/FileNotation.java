package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import dev.scorebook.rules.Table;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Scores a file's games, all read in the one way that the file writes them. */
final class FileNotation {
    /** So few rows read only the other way that they are slips, and no second habit. */
    private static final int ROWS_FOR_EACH_SLIP = 4;

    /** A game holds 20,000 events, of which its start and a dispute are two. */
    private static final int MOST_MOVES = 19_998;

    private static final Pattern TOTAL = Pattern.compile("-?\\d{1,4}");
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,4}(?:\\.\\d+)?(?:[ ,|]++\\d{1,4}(?:\\.\\d+)?)++");

    /** @param notation of all seats' moves, in turn */
    record Scored(Table table, String notation, Play play) {}

    private final ImportOptions options;
    private final Scoresheet scoresheet;
    private final boolean takesTotals;
    private final String way;

    FileNotation(List<Draft> drafts, ImportOptions options) {
        this.options = options;
        this.scoresheet = options.scoresheet();
        this.takesTotals = options.takesTotals();
        this.way = scoresheet
                .habit()
                .map(habit -> options.strikes() != null
                        ? Options.oneOf(habit.option(), options.strikes(), habit.ways())
                        : settle(drafts, habit))
                .orElse("");
    }

    /** Whether it is a whole game in any way of writing one. */
    static boolean isGame(Draft draft, ImportOptions options) {
        FileNotation any = new FileNotation(List.of(), options);
        return draft.played()
                && options.scoresheet().habit().map(Scoresheet.Habit::ways).orElse(List.of("")).stream()
                        .anyMatch(way -> any.score(draft, way).isPresent());
    }

    /** Digits may stand for balls, so 121 134 145 could be played as a game. Only ten pairs of digits are frames. */
    static boolean areTotals(String notation) {
        String plain = Notation.plain(notation);
        if (!NUMBERS.matcher(plain).matches()) {
            return false;
        }
        List<String> numbers = Notation.groups(plain).stream()
                .filter(number -> !number.equals("0"))
                .toList();
        boolean frames = numbers.size() == 10 && numbers.stream().limit(9).allMatch(number -> number.length() == 2);
        return !frames
                && 2
                                * numbers.stream()
                                        .filter(number -> Double.parseDouble(number) > 10)
                                        .count()
                        > numbers.size();
    }

    static Refusal severalTotals(Draft draft, ImportOptions options) {
        return Advice.GAMES.asking(
                options,
                "line {0} has several totals ({1}), and nothing says which are games",
                "{0}번째 줄에 총점이 여러 개({1}) 있는데 어느 것이 게임인지 알 수 없습니다",
                draft.line(),
                Phrase.quote(draft.notation()));
    }

    Scored score(Draft draft) {
        try {
            return play(draft, way);
        } catch (Refusal refusal) {
            boolean readable =
                    List.of(Refusal.Code.ILLEGAL_MOVE, Refusal.Code.GAME_OVER).contains(refusal.code());
            Refusal cause =
                    readable && scoresheet.headToHead() && draft.opponents().isEmpty()
                            ? HeadToHead.alone(refusal)
                            : refusal;
            throw draft.fault() == null && draft.cell() != null ? draft.cell().blamed(cause) : cause;
        }
    }

    private Scored play(Draft draft, String as) {
        if (draft.fault() != null) {
            throw draft.fault();
        }
        if (takesTotals && areTotals(draft.notation())) {
            throw severalTotals(draft, options);
        }
        if (draft.notation().length() > MOST_MOVES && draft.notation().split("[ ,|]+", -1).length > MOST_MOVES) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a game can have at most {0} moves", "한 게임의 기록은 {0}개까지 됩니다", MOST_MOVES);
        }
        // No finished game is as short as a total, which some keep in the column for moves.
        String plain = Notation.plain(draft.notation());
        Integer total =
                plain.isEmpty() ? draft.recorded() : TOTAL.matcher(plain).matches() ? Integer.valueOf(plain) : null;
        if (draft.notation().isEmpty() && total == null) {
            throw Refusal.badNotation("there are no moves and no total", "기록도 총점도 없습니다");
        }
        WrittenGame game = WrittenGame.of(
                total != null ? scoresheet.totalOnly(total) : scoresheet.settle(draft.notation(), as),
                1 + draft.opponents().size(),
                options);
        Play play = game.play();
        if (!play.finished()) {
            throw Refusal.illegalMove(
                    "the game is not finished: it stops at {0}",
                    "끝나지 않은 게임입니다: {0}에서 멈춥니다",
                    scoresheet.headToHead()
                            ? play.scores().stream().map(String::valueOf).collect(Collectors.joining(" : "))
                            : Phrase.quote(play.written(0)));
        }
        return new Scored(game.table(), scoresheet.headToHead() ? game.moves() : play.written(0), play);
    }

    /** A row speaks for a way if it reads only that way, or only that way gives its recorded total. */
    private String settle(List<Draft> drafts, Scoresheet.Habit habit) {
        int[] votes = new int[2];
        int doubtful = 0;
        for (Draft draft : drafts.stream()
                .filter(one -> one.notation().matches("[\\d ,|]{5,}"))
                .toList()) {
            Optional<Integer> first = score(draft, habit.ways().get(0));
            Optional<Integer> second = score(draft, habit.ways().get(1));
            Optional<Integer> recorded = Optional.ofNullable(draft.recorded());
            if (first.isPresent() != second.isPresent()) {
                votes[first.isPresent() ? 0 : 1]++;
            } else if (!first.equals(second) && (recorded.equals(first) || recorded.equals(second))) {
                votes[recorded.equals(first) ? 0 : 1]++;
            }
            doubtful = doubtful == 0 && !first.equals(second) ? draft.line() : doubtful;
        }
        int most = votes[1] > votes[0] ? 1 : 0;
        if (doubtful > 0 && (votes[most] == 0 || votes[most] < ROWS_FOR_EACH_SLIP * votes[1 - most])) {
            throw Advice.STRIKES.asking(
                    options,
                    "the file does not settle whether its {0} are {1} or {2} (see line {3})",
                    "{0}을(를) {1}(으)로 읽을지 {2}(으)로 읽을지 파일만으로는 알 수 없습니다 ({3}번째 줄)",
                    habit.option(),
                    habit.ways().get(0),
                    habit.ways().get(1),
                    doubtful);
        }
        return habit.ways().get(most);
    }

    private Optional<Integer> score(Draft draft, String as) {
        try {
            return Optional.of(play(draft, as).play().score(0));
        } catch (Refusal notThisWay) {
            return Optional.empty();
        }
    }
}
