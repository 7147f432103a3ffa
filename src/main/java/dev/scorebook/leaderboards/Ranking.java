package dev.scorebook.leaderboards;

import dev.scorebook.results.BoardValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One board in order. A place and a rank are each a binary search. */
final class Ranking {
    /** @param place from 1. The rank is the place of the first with the same value */
    record Placed(int place, int rank, BoardValues.Total total) {}

    private final Comparator<BoardValues.Total> order;
    private final Comparator<BoardValues.Total> byValue;
    private final List<BoardValues.Total> ordered;
    private final Map<UUID, BoardValues.Total> byPlayer = new HashMap<>();

    Ranking(boolean descending, List<BoardValues.Total> all) {
        byValue = Comparator.comparing(
                BoardValues.Total::value, descending ? Comparator.reverseOrder() : Comparator.naturalOrder());
        // Among equals, whoever got there first is listed first.
        order = byValue.thenComparingLong(BoardValues.Total::since).thenComparing(BoardValues.Total::player);
        ordered = new ArrayList<>(all);
        ordered.sort(order);
        all.forEach(total -> byPlayer.put(total.player(), total));
    }

    /** @param totals of those of the players who are still on the board */
    void replace(List<UUID> players, List<BoardValues.Total> totals) {
        players.forEach(this::remove);
        for (BoardValues.Total total : totals) {
            byPlayer.put(total.player(), total);
            ordered.add(before(total, order), total);
        }
    }

    int size() {
        return ordered.size();
    }

    /** 0 for a player who is not on the board. */
    int placeOf(UUID player) {
        BoardValues.Total total = byPlayer.get(player);
        return total == null ? 0 : before(total, order) + 1;
    }

    Optional<Placed> of(UUID player) {
        int place = placeOf(player);
        return place == 0 ? Optional.empty() : Optional.of(after(place - 1, 1).get(0));
    }

    /** The rank that one of these totals would have, if they took the place of those players' own. */
    int rankAmong(BoardValues.Total total, List<UUID> players, List<BoardValues.Total> totals) {
        Predicate<BoardValues.Total> better = other -> byValue.compare(other, total) < 0;
        return 1
                + before(total, byValue)
                - (int) players.stream()
                        .map(byPlayer::get)
                        .filter(Objects::nonNull)
                        .filter(better)
                        .count()
                + (int) totals.stream().filter(better).count();
    }

    List<Placed> after(int place, int most) {
        return IntStream.range(place, ordered.size())
                .limit(most)
                .mapToObj(index -> new Placed(index + 1, before(ordered.get(index), byValue) + 1, ordered.get(index)))
                .toList();
    }

    private void remove(UUID player) {
        BoardValues.Total total = byPlayer.remove(player);
        if (total != null) {
            ordered.remove(before(total, order));
        }
    }

    /** How many come strictly before. Equals count as later, so the search never finds, and gives the first place. */
    private int before(BoardValues.Total total, Comparator<BoardValues.Total> by) {
        return -1
                - Collections.binarySearch(ordered, total, (listed, sought) -> by.compare(listed, sought) < 0 ? -1 : 1);
    }
}
