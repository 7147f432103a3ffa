package dev.scorebook.cli.views;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.KindView;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.cli.play.Screen;
import dev.scorebook.cli.play.Sitting;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.kinds.typing.Counts;
import dev.scorebook.kinds.typing.KeyReport;
import dev.scorebook.kinds.typing.Typing;
import dev.scorebook.kinds.typing.TypingGame;
import dev.scorebook.kinds.typing.TypingSheet;
import dev.scorebook.kinds.typing.Unranked;
import dev.scorebook.kinds.typing.Verdict;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The typing trainer in a terminal. */
public final class TypingView implements KindView {

    @Override
    public String kind() {
        return "typing";
    }

    @Override
    public List<String> draw(List<Sheets.Seat> seats, Output out) {
        TypingSheet sheet = seats.get(0).sheet(TypingSheet.class);
        Counts counts = new Counts(sheet.correct(), sheet.errors(), sheet.erased(), sheet.elapsedMs());
        List<String> lines = new ArrayList<>(
                List.of(seats.get(0).name() + "  " + TypingPanel.figures(counts, sheet.wpm() != null, out)));
        boolean finished = !Unranked.UNFINISHED.id().equals(sheet.unranked());
        if (finished && sheet.assignment() != null) {
            lines.add(Verdict.ofAssignment(sheet).text().in(out.language()));
        } else if (finished && sheet.unranked() != null) {
            lines.add(out.say(
                    "Not on the leaderboard: {0}.",
                    "순위에는 오르지 않습니다: {0}.", Unranked.of(sheet.unranked()).reason()));
        }
        if (!sheet.focus().isEmpty()) {
            lines.add(out.say("Keys: {0}", "글쇠: {0}", String.join(" ", sheet.focus())));
        }
        if (finished && sheet.ghost() != null) {
            lines.add(Verdict.ofRace(sheet, sheet.ghost()).text().in(out.language()));
        }
        return lines;
    }

    @Override
    public List<String> breakdown(JsonNode stats, Output out) {
        KeyReport report = Json.convert(stats, KeyReport.class);
        return new Grid("lll")
                .row(
                        "",
                        out.say("Slowest keys", "느린 글쇠"),
                        listed(report.slowestKeys(), key -> key.meanMs() + " ms", out))
                .row(
                        "",
                        out.say("Most missed", "많이 틀린 글쇠"),
                        listed(report.mostMissedKeys(), key -> key.missed() + "/" + key.due(), out))
                .lines();
    }

    private static String listed(List<KeyReport.Key> keys, Function<KeyReport.Key, String> figure, Output out) {
        return keys.isEmpty()
                ? "-"
                : keys.stream()
                        .map(key -> (key.key().equals(" ") ? out.say("space", "빈칸") : key.key()) + " ("
                                + figure.apply(key) + ")")
                        .collect(Collectors.joining("  "));
    }

    @Override
    public void play(Sitting sitting, GameView game) {
        new Typist(sitting, game).run();
    }

    @Override
    public Optional<Playback> playback() {
        return Optional.of(TypingView::playBack);
    }

    private static void playBack(Scorecard card, Screen screen, double speed) {
        for (Timeline.Step step : card.timeline().moves()) {
            TypingGame game = (TypingGame) step.before();
            for (Call.Input input : ((Typing.KeysTyped) step.move()).inputs()) {
                if (game.finished()) {
                    return;
                }
                TypingPanel.show(screen, game, game.lastMs());
                if (game.live(input.ms()).clockRunning()) {
                    screen.pause(Math.min(input.ms() - game.lastMs(), Playback.LONGEST_PAUSE_MS) / speed);
                }
                TypingGame after = game.with(input, step.at());
                if (input.submit() && (game.endMs() == null || !after.finished())) {
                    TypingPanel.keep(screen, game, input);
                }
                game = after;
            }
        }
    }
}
