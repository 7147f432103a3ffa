package dev.scorebook.imports.layout;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import dev.scorebook.rules.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Scores a file's games, all read in the one way that the file writes them. */
final class FileNotation {
    /** So few rows read only the other way that they are slips, and no second habit. */
    private static final int ROWS_FOR_EACH_SLIP = 4;

    /** @param notation of all seats' moves, in turn */
    record Scored(Table table, String notation, Play play) {}

    private final ImportOptions options;
    private final Scoresheet scoresheet;
    private final String way;

    FileNotation(List<Draft> drafts, ImportOptions options) {
        this.options = options;
        this.scoresheet = options.scoresheet();
        this.way = scoresheet
                .habit()
                .map(habit -> options.strikes() != null
                        ? Options.oneOf(habit.option(), options.strikes(), habit.ways())
                        : settle(drafts, habit))
                .orElse("");
    }

    Scored score(Draft draft) {
        try {
            return play(draft, way);
        } catch (Refusal refusal) {
            boolean readable =
                    List.of(Refusal.Code.ILLEGAL_MOVE, Refusal.Code.GAME_OVER).contains(refusal.code());
            throw readable && scoresheet.headToHead() && draft.opponents().isEmpty()
                    ? HeadToHead.alone(refusal)
                    : refusal;
        }
    }

    private Scored play(Draft draft, String as) {
        if (draft.fault() != null) {
            throw draft.fault();
        }
        // No finished game is as short as a total, which some keep in the column for moves.
        Integer total = draft.notation().isEmpty()
                ? draft.recorded()
                : draft.notation().matches("-?\\d{1,4}") ? Integer.valueOf(draft.notation()) : null;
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
            throw Refusal.Code.AMBIGUOUS.because(
                    "the file does not settle whether its {0} are {1} or {2} (see line {3}); say which with --{0} {1} or --{0} {2}",
                    "{0}을(를) {1}(으)로 읽을지 {2}(으)로 읽을지 파일만으로는 알 수 없습니다 ({3}번째 줄). --{0} {1} 또는 --{0} {2}을(를) 지정하세요",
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
