package dev.scorebook.web;

import dev.scorebook.game.GameView;
import dev.scorebook.referee.audit.Audits;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game's trail in chapters. Each thing that was said or decided is one, and so is each run of ordinary moves. */
public final class Story {
    static final String RULED = "DisputeRuled";
    static final String VOIDED = "GameVoided";
    private static final Set<String> TURNS = Set.of("DisputeOpened", RULED, VOIDED, "GameAbandoned");

    private Story() {}

    public record Chapter(List<Audits.Entry> entries) {
        public Audits.Entry last() {
            return entries.get(entries.size() - 1);
        }

        public boolean isRun() {
            return !TURNS.contains(last().type());
        }

        public String people() {
            return Words.names(entries.stream().map(Audits.Entry::by).distinct().toList());
        }

        /** An event that cannot be scored may not have a time either. */
        public String when(Visit visit) {
            return last().scoresAfter() == null ? last().at() : visit.when(Instant.parse(last().at()));
        }
    }

    /** One seat's result, as a ruling changed it. */
    public record Change(String player, String before, String after) {}

    /** @param sheets null where the ruling left them as they were */
    public record Decision(boolean upheld, @Nullable SheetChange sheets) {}

    static List<Chapter> chapters(List<Audits.Entry> entries) {
        List<Chapter> chapters = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= entries.size(); to++) {
            if (to == entries.size()
                    || TURNS.contains(entries.get(to).type())
                    || TURNS.contains(entries.get(from).type())) {
                chapters.add(new Chapter(entries.subList(from, to)));
                from = to;
            }
        }
        return chapters;
    }

    static List<Change> changes(GameView before, GameView after) {
        return IntStream.range(0, after.seats().size())
                .mapToObj(seat -> new Change(
                        after.seats().get(seat).player().name(), Words.result(before, seat), Words.result(after, seat)))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
    }
}
