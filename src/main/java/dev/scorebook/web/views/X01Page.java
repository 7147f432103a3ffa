package dev.scorebook.web.views;

import dev.scorebook.game.Scorecard;
import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.x01.Format;
import dev.scorebook.kinds.x01.X01Sheet;
import dev.scorebook.kinds.x01.X01Tally;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.web.Highlights;
import dev.scorebook.web.Html;
import dev.scorebook.web.InsightChart;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Remainders to read from the throwing line, over a dartboard, keys for darts, or a number pad for totals. */
@Component
public final class X01Page implements CompiledPage {
    private static final int HIGH_CHECKOUT = 100;

    /** A leg of 501 in 18 darts is worth telling, and so is any other at that rate. */
    private static final int POINTS_A_DART = 27;

    @Override
    public String kind() {
        return "x01";
    }

    @Override
    public Optional<Phrase> invitation() {
        return Optional.of(
                Phrase.of("501 or 301, by dart or by visit, with checkouts", "501과 301, 다트별 또는 합계 입력, 체크아웃 안내"));
    }

    @Override
    public Optional<Content> options(Visit visit) {
        return Optional.of(Html.part("x01/options", visit, Format.USUAL));
    }

    @Override
    public Optional<Content> picture(Visit visit, InsightChart chart) {
        return List.of("bed", "double").contains(chart.insight().by().id())
                ? Optional.of(Html.part("x01/byBed", visit, chart))
                : Optional.empty();
    }

    @Override
    public Highlights highlights(Scorecard card, List<String> names) {
        Format format = (Format) card.table().setup();
        List<Phrase> feats = new ArrayList<>();
        List<X01Sheet> sheets = new ArrayList<>();
        for (int seat = 0; seat < names.size(); seat++) {
            X01Tally tally = (X01Tally) card.play().tally(seat);
            sheets.add((X01Sheet) card.play().sheet(seat));
            if (tally.visits180() > 0) {
                String most = tally.visits180() == 1 ? "180" : "180 × " + tally.visits180();
                feats.add(0, Highlights.feat(names, seat, Phrase.plain(most)));
            }
            if (tally.highestCheckout() != null && tally.highestCheckout() >= HIGH_CHECKOUT) {
                feats.add(
                        Highlights.feat(names, seat, Phrase.of("{0} checkout", "{0}점 체크아웃", tally.highestCheckout())));
            }
            if (tally.bestLeg() != null && tally.bestLeg() * POINTS_A_DART <= format.start()) {
                feats.add(Highlights.feat(names, seat, Phrase.of("{0}-dart leg", "{0}다트 레그", tally.bestLeg())));
            }
        }
        return new Highlights(
                Highlights.GAME_SHOT,
                format.announced(),
                "darts",
                List.of(
                        "average",
                        "first9",
                        "highestCheckout",
                        "bestLeg",
                        "checkoutRate",
                        "visits100",
                        "visits140",
                        "visits180"),
                feats,
                IntStream.rangeClosed(1, sheets.get(0).leg())
                        .mapToObj(leg -> howWon(leg, sheets))
                        .toList());
    }

    private static Phrase howWon(int leg, List<X01Sheet> sheets) {
        List<X01Sheet.Line> visits = sheets.stream()
                .filter(sheet -> sheet.legsWon().contains(leg))
                .flatMap(sheet -> sheet.visitsIn(leg).stream())
                .toList();
        int darts = visits.stream().mapToInt(X01Sheet.Line::darts).sum();
        return visits.stream()
                .filter(visit -> visit.remaining() == 0)
                .map(out -> Phrase.of(
                        darts == 1 ? "One dart, out on {1}" : "{0} darts, out on {1}",
                        "{0}다트, {1}점 체크아웃",
                        darts,
                        out.points()))
                .findFirst()
                .orElse(Phrase.of("Leg {0}", "{0}레그", leg));
    }

    @Override
    public Call demoCall(Play play, double skill, Random random) {
        String checkout = ((X01Sheet) play.sheet(play.next().orElseThrow())).checkout();
        int left = play.score(play.next().orElseThrow());
        Dart aim = checkout != null
                ? Dart.read(checkout.split(" ", -1)[0]).orElseThrow()
                : left > 61 ? new Dart(20, 3) : new Dart(1, 1);
        return Call.of(Dartboard.thrownAt(aim, skill, random).notation());
    }
}
