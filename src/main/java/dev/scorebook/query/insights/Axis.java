package dev.scorebook.query.insights;

import dev.scorebook.rules.Dimension;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.util.List;
import java.util.stream.Stream;

/** What a question is asked by: something about a whole game, or one of the kind's own dimensions. */
public sealed interface Axis permits GameAxis, Axis.Parts {
    String id();

    Phrase title();

    /** The kind's stats that mean something by it. */
    List<Stat> metrics(Rules rules);

    /** What people call the row. */
    Phrase label(Insights.Row row);

    /** The same in few letters, to stand under a bar. */
    default Phrase tick(Insights.Row row) {
        return row.key().matches("\\d+") ? Phrase.plain(row.key()) : label(row);
    }

    /** The kind's own come first. */
    static List<Axis> allOf(Rules rules) {
        return Stream.<Axis>concat(rules.dimensions().stream().map(Parts::new), Stream.of(GameAxis.values()))
                .toList();
    }

    record Parts(Dimension dimension) implements Axis {
        @Override
        public String id() {
            return dimension.id();
        }

        @Override
        public Phrase title() {
            return dimension.title();
        }

        @Override
        public List<Stat> metrics(Rules rules) {
            return rules.stats().stream()
                    .filter(stat -> dimension.metrics().contains(stat.name()))
                    .toList();
        }

        @Override
        public Phrase label(Insights.Row row) {
            return dimension.label().apply(row.key());
        }
    }
}
