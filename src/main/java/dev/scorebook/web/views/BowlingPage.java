package dev.scorebook.web.views;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.game.Scorecard;
import dev.scorebook.kinds.bowling.BowlingSheet;
import dev.scorebook.kinds.bowling.BowlingTally;
import dev.scorebook.kinds.bowling.LeaveReport;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.store.Json;
import dev.scorebook.web.Highlights;
import dev.scorebook.web.Html;
import dev.scorebook.web.InsightChart;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;

/** The score sheet, and a pad with a key for each ball. */
@Component
public final class BowlingPage implements CompiledPage {
    @Override
    public String kind() {
        return "bowling";
    }

    @Override
    public String icon() {
        return "pin";
    }

    @Override
    public Optional<Phrase> invitation() {
        return Optional.of(Phrase.of("Ten frames, one tap a ball", "10프레임, 한 투구에 한 번만 누르세요"));
    }

    @Override
    public Optional<Content> breakdown(Visit visit, JsonNode stats) {
        LeaveReport report = Json.convert(stats, LeaveReport.class);
        return report.leaves().isEmpty() ? Optional.empty() : Optional.of(Html.part("bowling/leaves", visit, report));
    }

    @Override
    public Optional<Content> picture(Visit visit, InsightChart chart) {
        return chart.insight().by().id().equals("frame")
                ? Optional.of(Html.part("bowling/byFrame", visit, chart))
                : Optional.empty();
    }

    @Override
    public Highlights highlights(Scorecard card, List<String> names) {
        List<Phrase> feats = new ArrayList<>();
        for (int seat = 0; seat < names.size(); seat++) {
            BowlingTally tally = (BowlingTally) card.play().tally(seat);
            if (card.play().score(seat) == 300) {
                feats.add(0, Highlights.feat(names, seat, Phrase.of("Perfect game", "퍼펙트 게임")));
                continue;
            }
            if (tally.clean() > 0) {
                feats.add(Highlights.feat(names, seat, Phrase.of("Clean game", "올 커버")));
            }
            if (tally.strikeRun() >= 3) {
                feats.add(Highlights.feat(
                        names, seat, Phrase.of("{0} strikes in a row", "{0}연속 스트라이크", tally.strikeRun())));
            }
        }
        return new Highlights(
                Highlights.FINAL,
                null,
                "bowling",
                List.of(
                        "strikeRate",
                        "spareRate",
                        "firstBallAverage",
                        "longestStrikeRun",
                        "singlePinRate",
                        "splitRate"),
                feats,
                List.of());
    }

    @Override
    public Call demoCall(Play play, double skill, Random random) {
        List<BowlingSheet.FrameBox> frames =
                ((BowlingSheet) play.sheet(play.next().orElseThrow())).frames();
        int standing = 10;
        if (!frames.isEmpty()) {
            BowlingSheet.FrameBox last = frames.get(frames.size() - 1);
            boolean rackOpen = last.type() == null
                    || (frames.size() == 10
                            && last.marks().size() == 2
                            && !List.of("X", "/").contains(last.marks().get(1)));
            standing -= rackOpen ? last.balls().get(last.balls().size() - 1) : 0;
        }
        return Call.of(String.valueOf(
                random.nextDouble() < skill * (standing == 10 ? 0.5 : 0.9)
                        ? standing
                        : Math.max(0, standing - 1 - random.nextInt(4))));
    }
}
