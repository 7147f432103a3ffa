package dev.scorebook.rules;

import java.util.List;

/** What can be asked about a kind's games, beyond what can be asked about any. */
public interface Questions {
    /** The numbers of its tally, for formulas. One that a stat counts is among them anyway, with its id for a title. */
    default List<Field> fields() {
        return List.of();
    }

    /** Its own ways to divide a game. */
    default List<Dimension> dimensions() {
        return List.of();
    }

    /** What its players ask most, which a page offers first. */
    default List<Question> questions() {
        return List.of();
    }

    /** What its players remember doing for the first time. Those of one stat go from the least to the greatest. */
    default List<Feat> feats() {
        return List.of();
    }

    /** Boards that its clubs like to make, beyond those that suit any kind. */
    default List<Example> examples() {
        return List.of();
    }

    record Example(Phrase title, String formula) {}

    /**
     * @param metric a stat's name
     * @param by a dimension's id, the kind's own or one that all have
     */
    record Question(Phrase text, String metric, String by) {}
}
