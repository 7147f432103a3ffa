package dev.scorebook.web.views;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.x01.Format;
import dev.scorebook.kinds.x01.X01Sheet;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.web.Html;
import dev.scorebook.web.InsightChart;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;

/** Remainders to read from the throwing line, over a dartboard, keys for darts, or a number pad for totals. */
@Component
public final class X01Page implements CompiledPage {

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
    public Call demoCall(Play play, double skill, Random random) {
        String checkout = ((X01Sheet) play.sheet(play.next().orElseThrow())).checkout();
        int left = play.score(play.next().orElseThrow());
        Dart aim = checkout != null
                ? Dart.read(checkout.split(" ", -1)[0]).orElseThrow()
                : left > 61 ? new Dart(20, 3) : new Dart(1, 1);
        return Call.of(Dartboard.thrownAt(aim, skill, random).notation());
    }
}
