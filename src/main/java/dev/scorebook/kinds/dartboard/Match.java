package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Trail;
import dev.scorebook.rules.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The legs and sets won so far, and whose throw it is. In singles each seat is a side.
 *
 * @param legWinners the sides that won each leg. Only cut-throat can give one to several
 * @param legs by side, in the current or last set
 * @param won the sides that won the match; empty until it is over
 * @param first the seat that begins this leg
 * @param firstOfSet the seat that began this set
 */
public record Match(
        MatchFormat format,
        int seats,
        Trail<List<Integer>> legWinners,
        List<Integer> legs,
        List<Integer> sets,
        List<Integer> won,
        int first,
        int firstOfSet) {
    private static final List<Integer> SEATS_OF_TEAMS = List.of(4, 6, 8);

    public static Match between(int seats, MatchFormat format) {
        if (format.teams() && !SEATS_OF_TEAMS.contains(seats)) {
            throw Refusal.badRequest(
                            "two sides take 4, 6 or 8 players, not {0}", "팀전은 4명, 6명, 8명이 합니다. 받은 인원: {0}명", seats)
                    .about("players");
        }
        List<Integer> none = Collections.nCopies(format.teams() ? 2 : seats, 0);
        return new Match(format, seats, Trail.empty(), none, none, List.of(), 0, 0);
    }

    public int sides() {
        return legs.size();
    }

    public int side(int seat) {
        return seat % sides();
    }

    public boolean isOver() {
        return !won.isEmpty();
    }

    /** Every seat of the winning sides. */
    public List<Integer> winners() {
        return IntStream.range(0, seats)
                .filter(seat -> won.contains(side(seat)))
                .boxed()
                .toList();
    }

    /** The current or last leg, from 1 and counted through the sets. */
    public int leg() {
        return legWinners.size() + (isOver() ? 0 : 1);
    }

    /** The numbers of the legs that a seat's side has won. */
    public List<Integer> legsWonBy(int seat) {
        List<List<Integer>> all = legWinners.toList();
        return IntStream.rangeClosed(1, all.size())
                .filter(leg -> all.get(leg - 1).contains(side(seat)))
                .boxed()
                .toList();
    }

    public void requireThisLeg(int leg) {
        if (leg < leg()) {
            throw Refusal.illegalMove("it belongs to leg {0}, which is already over", "이미 끝난 {0}레그의 기록입니다", leg);
        }
        if (leg > leg()) {
            throw Refusal.illegalMove(
                    "it belongs to leg {0}, and leg {1} is not over", "{0}레그의 기록인데 {1}레그가 아직 끝나지 않았습니다", leg, leg());
        }
    }

    /** @param begun whether anyone has thrown in this leg */
    public Match after(LegMove move, boolean begun) {
        requireThisLeg(move.leg());
        boolean throwGiven = move instanceof LegMove.FirstThrowGiven;
        if (move.named() >= seats) {
            throw Refusal.illegalMove(
                    "there is no {0} to give the {2} to{1}",
                    "{2} 줄 {0}가 없습니다{1}",
                    Wording.seat(move.named()),
                    Table.seatsUpTo(seats - 1),
                    throwGiven ? Phrase.of("throw", "선공을") : Phrase.of("leg", "레그를"));
        }
        if (!throwGiven) {
            return legWonBy(List.of(side(move.named())));
        }
        if (begun) {
            throw Refusal.illegalMove("this leg has begun, so who throws first is settled", "이미 시작한 레그라 선공을 정할 수 없습니다");
        }
        return new Match(
                format,
                seats,
                legWinners,
                legs,
                sets,
                won,
                move.named(),
                Collections.max(legs) == 0 ? move.named() : firstOfSet);
    }

    public Match legWonBy(List<Integer> sides) {
        Trail<List<Integer>> played = legWinners.with(sides);
        List<Integer> taken = oneMore(legs, sides);
        int next = (first + 1) % seats;
        Integer bestOf = format.bestOf();
        if (bestOf != null) {
            int left = bestOf - played.size();
            List<Integer> decided = format.playAll() && left > 0 ? List.of() : winnersWith(left, taken);
            return new Match(
                    format,
                    seats,
                    played,
                    taken,
                    decided.size() == 1 ? oneMore(sets, decided) : sets,
                    decided,
                    next,
                    firstOfSet);
        }
        List<Integer> setWinners = reaching(format.legs(), taken);
        List<Integer> setsWon = oneMore(sets, setWinners);
        List<Integer> matchWinners = reaching(format.sets(), setsWon);
        if (setWinners.isEmpty() || !matchWinners.isEmpty()) {
            return new Match(format, seats, played, taken, setsWon, matchWinners, next, firstOfSet);
        }
        int opener = format.setsAlternate() ? (firstOfSet + 1) % seats : next;
        return new Match(format, seats, played, Collections.nCopies(sides(), 0), setsWon, List.of(), opener, opener);
    }

    private static List<Integer> reaching(int count, List<Integer> counts) {
        return IntStream.range(0, counts.size())
                .filter(side -> counts.get(side) == count)
                .boxed()
                .toList();
    }

    /** The leaders, once nobody can draw level with them or no leg is left. */
    private static List<Integer> winnersWith(int legsLeft, List<Integer> taken) {
        int most = Collections.max(taken);
        int second = taken.stream()
                .sorted(Collections.reverseOrder())
                .skip(1)
                .findFirst()
                .orElse(0);
        return legsLeft > 0 && second + legsLeft >= most ? List.of() : reaching(most, taken);
    }

    private static List<Integer> oneMore(List<Integer> counts, List<Integer> sides) {
        List<Integer> after = new ArrayList<>(counts);
        sides.forEach(side -> after.set(side, counts.get(side) + 1));
        return after;
    }
}
