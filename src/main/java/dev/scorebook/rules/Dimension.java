package dev.scorebook.rules;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A way to divide a seat's game into parts, such as frames. Each part has a tally, so a {@link Stat} answers for it as it
 * does for a whole game.
 *
 * @param metrics the names of the stats that mean something for such a part
 * @param key what the API calls the part of each number
 * @param label what people call the part of each key
 */
public record Dimension(
        String id,
        Phrase title,
        List<String> metrics,
        IntFunction<String> key,
        Function<String, Phrase> label,
        Divider divider) {

    public interface Divider {
        /**
         * The tallies of a finished seat's parts, by numbers that put them in order. Each has the whole-number fields
         * that the metrics count.
         */
        Map<Integer, ? extends Record> parts(Play play, int seat);
    }
}
