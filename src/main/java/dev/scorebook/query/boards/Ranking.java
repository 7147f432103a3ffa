package dev.scorebook.query.boards;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** One board in order: the best value first, and among equals whoever got there first. */
interface Ranking {
    /** @param rank shared by ties: 1, 1, 3 */
    record Placed(int rank, Total total) {}

    /** A spot in the order, which stays where it is while others move. Its text is what a cursor holds. */
    record Mark(BigDecimal value, long since, UUID player) {
        static Mark of(Total total) {
            return new Mark(total.value(), total.since(), total.player());
        }

        static Mark parse(String text) {
            if (!text.matches("-?\\d{1,1000}(\\.\\d{1,1000})? \\S+ \\S+")) {
                throw new IllegalArgumentException(text);
            }
            String[] parts = text.split(" ", -1);
            return new Mark(new BigDecimal(parts[0]), Long.parseLong(parts[1]), UUID.fromString(parts[2]));
        }

        String text() {
            return value.toPlainString() + " " + since + " " + player;
        }
    }

    int size();

    List<Placed> first(int most);

    List<Placed> after(Mark mark, int most);

    /** Up to {@code above} rows, the player's own, and then more. Empty if they are not on the board. */
    List<Placed> around(UUID player, int above, int most);

    /** The rank that a value has, or would have. */
    int rankOf(BigDecimal value);

    default Optional<Placed> of(UUID player) {
        return around(player, 0, 1).stream().findFirst();
    }
}
