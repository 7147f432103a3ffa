package dev.scorebook.web.views;

import dev.scorebook.game.Scorecard;
import dev.scorebook.kinds.cricket.Cricket;
import dev.scorebook.kinds.cricket.CricketSheet;
import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.web.Highlights;
import dev.scorebook.web.Html;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;

/** The marks as they are chalked, and a key for each dart that counts. */
@Component
public final class CricketPage implements CompiledPage {

    @Override
    public String kind() {
        return "cricket";
    }

    @Override
    public Optional<Phrase> invitation() {
        return Optional.of(Phrase.of("Close 15 to 20 and the bull; standard or cut-throat", "15~20과 불 닫기, 스탠더드와 컷스로트"));
    }

    @Override
    public Optional<Content> options(Visit visit) {
        return Optional.of(Html.part("cricket/options", visit, Cricket.Variant.USUAL));
    }

    @Override
    public Highlights highlights(Scorecard card, List<String> names) {
        Phrase format = Phrase.of(
                "{0} · {1}",
                "{0} · {1}",
                card.rules().title(),
                ((Cricket.Variant) card.table().setup()).announced());
        return new Highlights(Highlights.GAME_SHOT, format, "darts", List.of("mpr"), List.of(), List.of());
    }

    @Override
    public Call demoCall(Play play, double skill, Random random) {
        CricketSheet sheet = (CricketSheet) play.sheet(play.next().orElseThrow());
        int number = Cricket.NUMBERS.stream()
                .filter(open -> sheet.marksOn(open) < Cricket.MARKS_TO_CLOSE)
                .findFirst()
                .orElse(Dart.BULL);
        Dart aim = new Dart(number, number == Dart.BULL ? 1 : 3);
        return Call.of(Dartboard.thrownAt(aim, skill, random).notation());
    }
}
