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

/**
 * The page of a kind that {@link Compiled} lists. Its pad keeps score by itself, with or without a signal, because the
 * build compiles its rules and templates into {@code assets/engine.js} with TeaVM. Like Cricket, such a kind has:
 *
 * <ul>
 *   <li>a {@code sheet.jte} that takes a {@code Voice} and a {@link Chalkboard};
 *   <li>a {@code keys.jte} that takes a {@code Voice} and starts with its tools, in place of {@code pad.jte};
 *   <li>a line in {@code Compiled.ALL}, and its options in the tests' {@code Scripts}.
 * </ul>
 *
 * <p>It can use no clock and no {@code Dealer}, and its moves and options must read back from how they are written. TeaVM
 * lacks parts of the JDK, such as {@code Normalizer}, and the build names what is missing. {@code SameRulesTest} plays
 * games through both the module and the JVM, and {@code EngineTest} holds the module to 200 kB compressed.
 */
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
