package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One word of notation, and the move that it stands for. */
final class X01Notation {
    private static final Pattern TOTAL = Pattern.compile("\\d+");
    private static final Pattern FINISH = Pattern.compile("(\\d*)@(\\d+)");

    private X01Notation() {}

    /** @param visit the one in progress */
    static X01Move read(String word, int seat, Visit visit) {
        int leg = visit.start().leg();
        Optional<Dart> dart = Dart.read(word);
        if (dart.isPresent()) {
            return new X01Move.DartScored(seat, leg, dart.get());
        }
        if (TOTAL.matcher(word).matches()) {
            return new X01Move.VisitScored(seat, leg, Notation.number(word), null);
        }
        if (word.equals("BUST")) {
            return new X01Move.VisitBusted(seat, leg);
        }
        Matcher finish = FINISH.matcher(word);
        if (finish.matches()) {
            int points = finish.group(1).isEmpty() ? visit.remaining() : Notation.number(finish.group(1));
            return finish(seat, points, Notation.number(finish.group(2)), visit);
        }

        throw Refusal.badNotation(
                "cannot read {0}; write a dart (S20, D16, T19, SB, DB, MISS), a visit (60, BUST, 40@2){1}",
                "{0}을(를) 읽을 수 없습니다. 다트(S20, D16, T19, SB, DB, MISS), 라운드 합계(60, BUST, 40@2){1}로 적으세요",
                Phrase.quote(word),
                Wording.aside(" or WIN:SEAT", " 또는 WIN:자리"));
    }

    /** @param remaining before the move. A total that a ruling has kept from finishing loses its dart count */
    static String write(X01Move move, int remaining) {
        if (move instanceof X01Move.DartScored scored) {
            return scored.dart().notation();
        }
        if (move instanceof X01Move.VisitScored total) {
            return total.points() + (total.darts() != null && total.points() == remaining ? "@" + total.darts() : "");
        }
        return "BUST";
    }

    private static X01Move finish(int seat, int points, int darts, Visit visit) {
        if (darts < 1 || darts > Dart.IN_A_VISIT) {
            throw Refusal.illegalMove(
                    "a finish takes 1, 2 or 3 darts, not {0}", "체크아웃은 다트 1~3개로 합니다. 받은 값: {0}", darts);
        }
        if (!visit.checkedOut() && points != visit.remaining()) {
            throw Refusal.illegalMove(
                    "{0}@{1} is written as a finish, but {2} is left",
                    "{0}@{1}은(는) 체크아웃인데 남은 점수는 {2}점입니다", points, darts, visit.remaining());
        }
        return new X01Move.VisitScored(seat, visit.start().leg(), points, darts);
    }
}
