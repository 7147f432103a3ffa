package dev.scorebook.web.views;

import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Kinds;
import dev.scorebook.store.Json;
import dev.scorebook.web.Html;
import dev.scorebook.web.KindPage;
import dev.scorebook.web.Visit;
import dev.scorebook.web.Words;
import gg.jte.Content;

/** The page of a kind that {@link Compiled} lists. Its pad keeps score by itself, with or without a signal. */
public interface CompiledPage extends KindPage {
    @Override
    default boolean scoredInBrowser() {
        return true;
    }

    @Override
    default Content controls(Visit visit, Scorecard card) {
        return Html.part("parts/scoringPad", visit, card);
    }

    @Override
    default Content sheet(Visit visit, Shown shown) {
        GameView game = shown.game();
        Chalkboard page = new Chalkboard(
                Json.convert(game.options(), Kinds.named(kind()).setupType()),
                game.seats(),
                game.next(),
                game.winners(),
                Words.isTie(game),
                shown.moves(),
                Integer.MAX_VALUE,
                shown.disputable() ? Chalkboard.disputesOf(game.id().toString()) : null,
                false);
        return Compiled.named(kind()).sheet(visit, page);
    }
}
