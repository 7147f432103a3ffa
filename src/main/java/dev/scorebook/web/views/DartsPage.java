package dev.scorebook.web.views;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;

/** Three throws a player, and a pad on which the area and the prize are set before the number is tapped. */
@Component
public final class DartsPage implements CompiledPage {

    @Override
    public String kind() {
        return "darts";
    }

    @Override
    public Optional<Phrase> invitation() {
        return Optional.of(Phrase.of(
                "A number game with no dartboard: 0 to 10, squared or cubed, with star and miss prizes",
                "다트판 없는 숫자 게임: 0~10점의 제곱과 세제곱, 스타상과 아차상"));
    }

    @Override
    public Call demoCall(Play play, double skill, Random random) {
        return Call.of(random.nextInt((int) (skill * 6), 11)
                + List.of("S", "S", "D", "T").get(random.nextInt(4))
                + List.of("", "", "", "", "*", "#").get(random.nextInt(6)));
    }
}
