package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.rules.Phrase;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A competition's deeds in words: one at a time for the API, and a whole write at once for the page. */
record Teller(Mentions say) {
    static List<Deed> worthTelling(Replay.Step step, List<EffectView> moved) {
        return step.deeds().stream()
                .filter(deed -> !moved.isEmpty() || !(deed instanceof Deed.InGame inGame) || inGame.told() != null)
                .toList();
    }

    Phrase tell(Deed deed) {
        if (deed instanceof Deed.Own own) {
            return own.event() == null
                    ? Phrase.of("cannot be scored", "채점할 수 없음")
                    : new CompetitionNarrator(say).tell(own.event(), own.game());
        }
        Deed.InGame inGame = (Deed.InGame) deed;
        CompetitionEvent.GameLinked link = Objects.requireNonNull(inGame.link());
        Phrase where = Phrase.of("{0}, game {1}", "{0} {1}게임", say.fixture(link.fixture()), link.slot());
        if (inGame.atOnce() && inGame.before() != null) {
            return Phrase.of(
                    "{0} corrected: {1} → {2}",
                    "{0} 정정: {1} → {2}", where, say.scores(inGame.before()), say.scores(inGame.game()));
        }
        return inGame.told() == null
                ? Phrase.of("{0} finished: {1}", "{0} 종료: {1}", where, say.scores(inGame.game()))
                : Phrase.of(
                        "{0} ({1}): {2}",
                        "{0} ({1}): {2}", where, say.players(inGame.game().players()), inGame.told());
    }

    /** A sheet's scores go on one line, a series to a player. */
    List<Phrase> tell(List<Deed> write) {
        Map<UUID, List<String>> series = new LinkedHashMap<>();
        List<Phrase> lines = new ArrayList<>();
        String fixture = "";
        for (Deed deed : write) {
            CompetitionEvent event = deed instanceof Deed.Own own ? own.event() : null;
            Outcome game = deed.game();
            if (event instanceof CompetitionEvent.GameLinked link
                    && write.size() > 1
                    && game != null
                    && game.finished()
                    && game.players().size() == 1) {
                fixture = link.fixture();
                List<String> scores = series.computeIfAbsent(game.players().get(0), player -> new ArrayList<>());
                while (scores.size() < link.slot() - 1) {
                    scores.add("–");
                }
                scores.add(game.results().get(0).toString());
            } else if (!addsNothing(event)) {
                lines.add(tell(deed));
            }
        }
        if (!series.isEmpty()) {
            String scores = series.entrySet().stream()
                    .map(own -> say.player(own.getKey()) + " " + String.join(" ", own.getValue()))
                    .collect(Collectors.joining(" · "));
            lines.add(0, Phrase.of("{0}: {1}", "{0}: {1}", say.fixture(fixture), scores));
        }
        return lines.isEmpty() ? List.of(tell(write.get(0))) : lines;
    }

    /** A reason is shown by itself, and a correction is told by its game. */
    private static boolean addsNothing(@Nullable CompetitionEvent event) {
        return event instanceof CompetitionEvent.ReasonGiven
                || (event instanceof CompetitionEvent.CellsTyped typed
                        && typed.players().isEmpty()
                        && typed.cells().stream()
                                .allMatch(cell -> cell.mark().equals(CompetitionEvent.Typed.CORRECTED)));
    }

    /** Null for none. A knockout has winners, and no points. */
    @Nullable
    Phrase result(List<@Nullable BigDecimal> points, @Nullable Integer winner) {
        if (points.stream().anyMatch(Objects::nonNull)) {
            return Phrase.plain(points.stream()
                    .map(side -> side == null ? "" : side.toPlainString())
                    .collect(Collectors.joining("–")));
        }
        return winner == null ? null : Phrase.of("{0} won", "{0} 승", say.entrant(winner));
    }
}
