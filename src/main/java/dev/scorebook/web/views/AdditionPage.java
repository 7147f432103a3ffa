package dev.scorebook.web.views;

import dev.scorebook.game.Scorecard;
import dev.scorebook.kinds.addition.AdditionSheet;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.web.Html;
import dev.scorebook.web.KindPage;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;

/** 덧셈왕. No menu offers it. */
@Component
public final class AdditionPage implements KindPage {

    @Override
    public String kind() {
        return "addition";
    }

    @Override
    public Optional<Phrase> invitation() {
        return Optional.empty();
    }

    @Override
    public Content controls(Visit visit, Scorecard card) {
        return Html.part("addition/sky", visit, card);
    }

    @Override
    public boolean playedInPerson() {
        return true;
    }

    @Override
    public Call demoCall(Play play, double skill, Random random) {
        int sum = Objects.requireNonNull(((AdditionSheet) play.sheet(0)).numbers()).stream()
                .mapToInt(Integer::intValue)
                .sum();
        return Call.of(String.valueOf(random.nextDouble() < skill ? sum : sum + 1));
    }
}
