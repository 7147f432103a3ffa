package dev.scorebook.web.views;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.game.Scorecard;
import dev.scorebook.kinds.typing.KeyReport;
import dev.scorebook.kinds.typing.Keys;
import dev.scorebook.kinds.typing.Typing;
import dev.scorebook.kinds.typing.TypingGame;
import dev.scorebook.kinds.typing.TypingSheet;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.Json;
import dev.scorebook.web.Html;
import dev.scorebook.web.KindPage;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;

/** The typing trainer in a browser. */
@Component
public final class TypingPage implements KindPage {

    /** The game just after one input. {@code wrong} lists the places in {@code value}. */
    public record Frame(long ms, int line, String value, List<Integer> wrong, int kpm, String accuracy) {}

    public record Film(List<String> targets, List<Frame> frames) {}

    @Override
    public String kind() {
        return "typing";
    }

    @Override
    public Optional<Phrase> invitation() {
        return Optional.of(Phrase.of("Words, short and long texts, in Korean or English", "낱말, 짧은글, 긴 글을 한글과 영어로"));
    }

    @Override
    public Content sheet(Visit visit, Shown shown) {
        return Html.part("typing/sheet", visit, shown);
    }

    @Override
    public Content controls(Visit visit, Scorecard card) {
        return Html.part("typing/desk", visit, card);
    }

    @Override
    public boolean playedInPerson() {
        return true;
    }

    @Override
    public Optional<Content> options(Visit visit) {
        return Optional.of(Html.part("typing/options", visit, visit.language()));
    }

    @Override
    public Optional<Content> breakdown(Visit visit, JsonNode stats) {
        KeyReport report = Json.convert(stats, KeyReport.class);
        return report.keys().isEmpty()
                ? Optional.empty()
                : Optional.of(Html.part("typing/keyboard", visit, HeatMap.of(report)));
    }

    /** Keystrokes are for those signed in. Others step from line to line. */
    @Override
    public Optional<Content> replay(Visit visit, Scorecard card) {
        if (visit.caller() == null || card.timeline().lastMove().isEmpty()) {
            return Optional.empty();
        }
        List<Frame> frames = new ArrayList<>();
        for (Timeline.Step step : card.timeline().moves()) {
            TypingGame game = (TypingGame) step.before();
            for (Call.Input input : ((Typing.KeysTyped) step.move()).inputs()) {
                TypingGame.Live live = game.with(new Call.Input(input.ms(), input.value(), false, false), step.at())
                        .live(input.ms());
                frames.add(new Frame(
                        input.ms(),
                        live.line(),
                        live.value(),
                        live.wrong().stream().boxed().toList(),
                        live.counts().score(),
                        Figures.rate(live.counts().accuracy())));
                game = game.with(input, step.at());
            }
        }
        return Optional.of(Html.part("typing/film", visit, new Film(targets(card.play()), frames)));
    }

    public static List<String> targets(Play play) {
        return ((TypingSheet) play.sheet(0))
                .lines().stream().map(TypingSheet.Line::target).toList();
    }

    @Override
    public Map<String, String> demoOptions(String player) {
        return Map.of("mode", "short", "language", player.matches(".*\\p{IsHangul}.*") ? "ko" : "en");
    }

    @Override
    public Call demoCall(Play play, double skill, Random random) {
        TypingGame game = (TypingGame) play;
        long ms = game.lastMs();
        String target = game.live(ms).target();
        List<Call.Input> inputs = new ArrayList<>(List.of(new Call.Input(ms, "", false, false)));
        for (int end = 1; end <= target.length(); end++) {
            if (random.nextDouble() < 0.1 * (1 - skill)) {
                inputs.add(new Call.Input(ms + 150, target.substring(0, end - 1) + ";", false, false));
                inputs.add(new Call.Input(ms + 400, target.substring(0, end - 1), false, false));
                ms += 400;
            }
            ms += Keys.of(target.substring(end - 1, end)).length * (long) ((60 + random.nextInt(60)) / skill);
            inputs.add(new Call.Input(ms, target.substring(0, end), end == target.length(), false));
        }
        return new Call(null, null, inputs);
    }
}
