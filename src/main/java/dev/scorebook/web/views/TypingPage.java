package dev.scorebook.web.views;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.kinds.typing.Counts;
import dev.scorebook.kinds.typing.KeyCount;
import dev.scorebook.kinds.typing.KeyReport;
import dev.scorebook.kinds.typing.Keys;
import dev.scorebook.kinds.typing.Typing;
import dev.scorebook.kinds.typing.TypingGame;
import dev.scorebook.kinds.typing.TypingSheet;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.store.Json;
import dev.scorebook.web.Html;
import dev.scorebook.web.KindPage;
import dev.scorebook.web.Visit;
import dev.scorebook.web.Words;
import gg.jte.Content;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The typing trainer in a browser. */
@Component
public final class TypingPage implements KindPage {

    /** The game just after one input. {@code wrong} lists the places in {@code value}. */
    public record Frame(long ms, int line, String value, List<Integer> wrong, int kpm, String accuracy) {}

    public record Practice(
            String player,
            String language,
            HeatMap keys,
            @Nullable UUID best) {}

    public record Film(List<String> targets, List<Frame> frames) {}

    /**
     * @param played null where only the sheet is at hand
     * @param resumesAt what its clock shows now
     * @param pace null until it is finished, and for whoever may not see its keystrokes
     */
    public record Sheet(
            GameView game,
            TypingSheet sheet,
            @Nullable TypingGame played,
            long resumesAt,
            @Nullable Pace pace) {
        private static final int KEYS_LISTED = 3;

        public List<Map.Entry<String, KeyCount>> missedMost() {
            return played == null || !played.finished()
                    ? List.of()
                    : played.tally(0).keys().entrySet().stream()
                            .filter(key -> key.getValue().missed() > 0)
                            .sorted(Comparator.comparing(key -> -key.getValue().missed()))
                            .limit(KEYS_LISTED)
                            .toList();
        }
    }

    private final Clock clock;
    private final Games games;

    TypingPage(Clock clock, Games games) {
        this.games = games;
        this.clock = clock;
    }

    /** Which typing game these options make. */
    public static String way(Visit visit, JsonNode options) {
        String sort = options.has("drill")
                ? "drill"
                : options.has("ghost") ? "ghost" : options.path("mode").asText();
        Phrase what = options.has("lesson")
                ? Phrase.of(
                        "{0} {1}",
                        "{0} {1}", Words.of("lesson"), options.get("lesson").asInt())
                : Words.of(sort);
        String limit = options.has("seconds")
                ? visit.t(", {0} s", " {0}초", options.get("seconds").asInt())
                : "";
        return visit.t("{0}, {1}", "{0} {1}", Words.of(options.path("language").asText()), what) + limit;
    }

    @Override
    public String kind() {
        return "typing";
    }

    @Override
    public String icon() {
        return "keyboard";
    }

    @Override
    public Optional<Phrase> invitation() {
        return Optional.of(Phrase.of("Words, short and long texts, in Korean or English", "낱말, 짧은글, 긴 글을 한글과 영어로"));
    }

    @Override
    public Content sheet(Visit visit, Shown shown) {
        TypingGame played = (TypingGame) shown.play();
        return Html.part(
                "typing/sheet",
                visit,
                new Sheet(
                        shown.game(),
                        (TypingSheet) shown.game().seats().get(0).sheet(),
                        played,
                        played == null ? 0 : played.resumesAt(clock.instant()),
                        played == null || !played.finished() || visit.caller() == null
                                ? null
                                : paceOf(games.read(shown.game().id()))));
    }

    private static @Nullable Pace paceOf(Scorecard card) {
        return card.keepsEveryMove()
                ? Pace.of((TypingGame) card.play(), inputsOf(card)).orElse(null)
                : null;
    }

    private static List<Call.Input> inputsOf(Scorecard card) {
        return card.timeline().moves().stream()
                .flatMap(step -> ((Typing.KeysTyped) step.move()).inputs().stream())
                .toList();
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
    public Optional<Content> breakdown(Visit visit, JsonNode stats, Whose whose) {
        String language = Objects.requireNonNullElse(
                whose.facets().get("language"), visit.language().tag());
        return Optional.of(Html.part(
                "typing/practice",
                visit,
                new Practice(
                        whose.player().name(),
                        language,
                        HeatMap.of(Json.convert(stats, KeyReport.class)),
                        whose.bestGames().get("typing-" + language))));
    }

    /** Keystrokes are for those signed in. Others step from line to line. */
    @Override
    public Optional<Content> replay(Visit visit, Scorecard card) {
        if (visit.caller() == null || card.timeline().lastMove().isEmpty()) {
            return Optional.empty();
        }
        List<Frame> frames = new ArrayList<>();
        List<Call.Input> inputs = inputsOf(card);
        TypingGame whole = (TypingGame) card.play();
        TypingGame game = whole.rewound();
        for (int index = 0; index < inputs.size() && !game.finished(); index++) {
            Call.Input input = inputs.get(index);
            TypingGame after = game.with(input, Instant.EPOCH);
            if (after.finished() || index + 1 == inputs.size() || !Typing.flickers(input, inputs.get(index + 1))) {
                frames.add(frame(game, input, after));
            }
            game = after;
        }
        return Optional.of(Html.part("typing/film", visit, new Film(whole.lines(), frames)));
    }

    /** Once a line is submitted, the figures are the sheet's, which count what it left out too. */
    private static Frame frame(TypingGame before, Call.Input input, TypingGame after) {
        boolean timeUp = after.finished() && before.endMs() != null;
        TypingGame.Live live = (timeUp
                        ? before
                        : before.with(new Call.Input(input.ms(), input.value(), false, false), Instant.EPOCH))
                .live(after.lastMs());
        Counts counts = input.submit() || timeUp ? after.counts() : live.counts();
        return new Frame(
                after.lastMs(),
                live.line(),
                live.value(),
                live.wrong().stream().boxed().toList(),
                counts.score(),
                Figures.rate(counts.accuracy()));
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
