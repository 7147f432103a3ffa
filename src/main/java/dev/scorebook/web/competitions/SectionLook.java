package dev.scorebook.web.competitions;

import dev.scorebook.competition.season.Section;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a page draws one table of a sheet. */
public record SectionLook(Section section) {
    private static final int FIRST_FIGURE = 2;

    public boolean isRank(int column) {
        return column == 0
                && section.role() == Section.Role.TABLE
                && section.columns().get(0).number();
    }

    /** Before anything is played, all are first. */
    public boolean hasLeader() {
        return section.rows().stream().anyMatch(row -> !row.get(0).text().equals("1"));
    }

    public @Nullable String classOf(int at) {
        Section.Column column = section.columns().get(at);
        if (isRank(at) || at == nameColumn()) {
            return isRank(at) ? "rank" : "name";
        }
        if (!column.number()) {
            return null;
        }
        return column.leads()
                ? "number score"
                : "number" + (column.inChat() == null ? " detail" : "") + (isLesser(at) ? " lesser" : "");
    }

    /** Whether a phone leaves some columns out until they are asked for. */
    public boolean folds() {
        return IntStream.range(0, section.columns().size()).anyMatch(this::isLesser);
    }

    /** Beside the leading figure, a phone has room for the first one and for the games of a series. */
    private boolean isLesser(int at) {
        Section.Column column = section.columns().get(at);
        return section.role() == Section.Role.TABLE
                && section.columns().stream().anyMatch(Section.Column::leads)
                && section.columns().size() > 4
                && at > FIRST_FIGURE
                && !column.leads()
                && !"".equals(column.inChat());
    }

    private int nameColumn() {
        return switch (section.role()) {
            case TABLE, RESULTS -> 1;
            case COMING -> section.columns().size() - 1;
            default -> 0;
        };
    }
}
