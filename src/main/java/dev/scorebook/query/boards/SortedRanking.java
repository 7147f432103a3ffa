package dev.scorebook.query.boards;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A board in memory. A place and a rank are each a binary search. */
final class SortedRanking implements Ranking {
    private final Comparator<Mark> order;
    private final Comparator<BigDecimal> better;
    private final List<Total> ordered;
    private final Map<UUID, Total> byPlayer = new HashMap<>();

    SortedRanking(boolean descending, List<Total> all) {
        better = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
        // Ids go as PostgreSQL has them, so that a stored board lists its ties alike.
        order = Comparator.comparing(Mark::value, better)
                .thenComparingLong(Mark::since)
                .thenComparing(mark -> mark.player().getMostSignificantBits(), Long::compareUnsigned)
                .thenComparing(mark -> mark.player().getLeastSignificantBits(), Long::compareUnsigned);
        ordered = new ArrayList<>(all);
        ordered.sort(Comparator.comparing(Mark::of, order));
        all.forEach(total -> byPlayer.put(total.player(), total));
    }

    /** @param totals of those of the players who are still on the board */
    void replace(List<UUID> players, List<Total> totals) {
        players.forEach(this::remove);
        for (Total total : totals) {
            byPlayer.put(total.player(), total);
            ordered.add(before(total), total);
        }
    }

    @Override
    public int size() {
        return ordered.size();
    }

    @Override
    public List<Placed> first(int most) {
        return after(0, most);
    }

    private List<Placed> after(int skipped, int most) {
        return IntStream.range(skipped, ordered.size())
                .limit(most)
                .mapToObj(ordered::get)
                .map(total -> new Placed(rankOf(total.value()), total))
                .toList();
    }

    @Override
    public List<Placed> after(Mark mark, int most) {
        return after(leading(listed -> order.compare(Mark.of(listed), mark) <= 0), most);
    }

    @Override
    public List<Placed> around(UUID player, int above, int most) {
        Total total = byPlayer.get(player);
        return total == null ? List.of() : after(Math.max(0, before(total) - above), most);
    }

    @Override
    public int rankOf(BigDecimal value) {
        return 1 + leading(listed -> better.compare(listed.value(), value) < 0);
    }

    private void remove(UUID player) {
        Total total = byPlayer.remove(player);
        if (total != null) {
            ordered.remove(before(total));
        }
    }

    private int before(Total total) {
        return leading(listed -> order.compare(Mark.of(listed), Mark.of(total)) < 0);
    }

    /** How many rows pass a test that only the first ones do. The search never finds, and so gives the boundary. */
    private int leading(Predicate<Total> test) {
        return -1 - Collections.binarySearch(ordered, null, (listed, unused) -> test.test(listed) ? -1 : 1);
    }
}
