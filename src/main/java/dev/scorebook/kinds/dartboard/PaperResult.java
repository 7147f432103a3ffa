package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Move;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A match as a paper card has it: {@code 2-1}, or with sets {@code 3-1 2-3 3-0}.
 *
 * @param sets each one's legs, the first side's first
 */
record PaperResult(List<String> sets) {

    /** Empty for any other notation. */
    static Optional<PaperResult> read(String notation) {
        if (notation.indexOf('-') < 0) {
            return Optional.empty();
        }
        List<String> words = Notation.groups(notation.replaceAll(" ?- ?", "-"));
        return words.stream().allMatch(word -> word.matches("\\d+-\\d+"))
                ? Optional.of(new PaperResult(words))
                : Optional.empty();
    }

    /** The card does not say in which order the legs fell, so each set has its loser's first. */
    List<Move> legsOf(Match start) {
        if (start.sides() != 2) {
            throw Refusal.illegalMove("a result from a card is for two sides", "결과만 적는 것은 두 팀의 경기에서만 됩니다");
        }
        List<Move> moves = new ArrayList<>();
        Match match = start;
        for (String set : sets) {
            int first = Notation.number(set.substring(0, set.indexOf('-')));
            int second = Notation.number(set.substring(set.indexOf('-') + 1));
            int ahead = second > first ? 1 : 0;
            Match before = match;
            int played = 0;
            for (; !hasEndedASet(match, before) && played < (long) first + second; played++) {
                LegMove leg = new LegMove.LegReported(
                        match.first(), match.leg(), played < Math.min(first, second) ? 1 - ahead : ahead);
                moves.add(leg);
                match = match.after(leg, false);
            }
            if (before.isOver() || !hasEndedASet(match, before) || played != (long) first + second) {
                throw impossibleIn(start.format());
            }
        }
        if (!match.isOver()) {
            throw impossibleIn(start.format());
        }
        return moves;
    }

    private static boolean hasEndedASet(Match match, Match before) {
        return match.isOver() || !match.sets().equals(before.sets());
    }

    private Refusal impossibleIn(MatchFormat format) {
        Phrase length = format.severalLegs() ? format.announced(List.of()) : Phrase.of("one leg", "단판");
        String written = Phrase.quote(String.join(" ", sets));
        return format.sets() == 1
                ? Refusal.illegalMove(
                        "this match cannot end {0}: it is {1}", "이 경기는 {0}(으)로 끝날 수 없습니다: {1}", written, length)
                : Refusal.illegalMove(
                        "this match cannot end {0}: it is {1}. Write the legs of each set in turn, such as {2}",
                        "이 경기는 {0}(으)로 끝날 수 없습니다: {1}. {2}처럼 세트마다 레그 수를 차례로 적으세요",
                        written,
                        length,
                        String.join(" ", Collections.nCopies(format.sets(), format.legs() + "-0")));
    }
}
