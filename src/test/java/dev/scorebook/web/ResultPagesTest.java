package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A game's moments and its result, on the pad, for those who watch, and in its replay. */
class ResultPagesTest extends Browsing {
    /** A moment is too short to be waited for, so each is noted as it comes. */
    private static final String NOTE_MOMENTS = """
            window.moments = [];
            new MutationObserver(() => {
              const feat = document.querySelector('#live > .feat:not([data-noted])');
              if (!feat) return;
              feat.dataset.noted = '';
              moments.push(feat.offsetHeight ? feat.querySelector('b').textContent : 'unseen');
            }).observe(document, { childList: true, subtree: true });""";

    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final String joon = Club.unique("박준호");

    @Test
    void aMatchEndsOnItsLegsForScorerAndWatcherAndAnUndoTakesTheResultBack() {
        GameView game = club.play(
                "x01",
                Map.of("start", 301, "legs", 2),
                "FIRST:1 60 180 45 121 100 100 WIN:1",
                null,
                List.of(mina.name(), joon));
        Page pad = scoring(mina, game, Phone.UPRIGHT);
        Page watcher = open(club, "ko");
        visit(watcher, Club.path(game));
        List.of(pad, watcher).forEach(page -> page.evaluate("() => {" + NOTE_MOMENTS + "}"));

        pad.keyboard().type("26\n180\n");
        watcher.waitForCondition(() -> watcher.evaluate("moments").equals(List.of("180")));
        pad.keyboard().type("41\nT20 T15 D8\n");
        expect(pad.locator("#result h2").first()).hasText(mina.name() + " wins 2–1");
        assertThat(pad.evaluate("moments")).isEqualTo(List.of("180", "Match!"));
        expect(pad.locator("#live .score")).hasText(new String[] {"2", "1"});
        expect(pad.locator("#result .medal")).hasText(new String[] {"1–0", "1–1", "2–1"});
        expect(pad.locator(".feats")).containsText("121 checkout");
        expectInSight(pad, "#result .headline", ".final .lit");
        picture(pad, "result-pad");
        expect(watcher.locator("#result h2").first()).hasText(mina.name() + " 2–1 승리");
        watcher.reload();
        expect(watcher.locator(".versus")).containsText(Pattern.compile("121\\s*최고 체크아웃\\s*-"));
        picture(watcher, "result-watched");

        button(pad, "Undo").click();
        expect(pad.locator("#result")).isHidden();
        expect(watcher.locator("#result")).isHidden();

        visit(pad, Club.path(game) + "/replay?at=1");
        expect(pad.locator("#moment .caption")).hasText(new String[] {joon + " throws first in leg 1"});
        visit(pad, Club.path(game) + "/replay?at=8");
        expect(pad.locator("#moment > .caption")).hasText(joon + " wins leg 2 at the bull");
        picture(pad, "replay");
        assertThat(club.get(Club.path(game) + "/audit").text()).contains(joon + ", leg 1, first throw");
    }

    @Test
    void aStrikeAndAWinHaveTheirMomentsUnlessMotionIsReduced() {
        GameView game = club.play("bowling", null, null, mina.name(), joon);
        Page pad = scoring(mina, game, Phone.UPRIGHT);
        pad.evaluate("() => {" + NOTE_MOMENTS + "}");
        pad.keyboard().type("X");
        pad.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        pad.keyboard().type("X");
        assertThat(pad.evaluate("moments")).isEqualTo(List.of("Strike!", "unseen"));
        pad.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        pad.keyboard().type("X72".repeat(8) + "XXX72");
        assertThat(pad.evaluate("moments.pop()")).isEqualTo("Winner!");
        expect(pad.locator("#result h2").first()).hasText(mina.name() + " wins 300–100");
        Page watcher = open(club, "en");
        visit(watcher, Club.path(game));
        expect(watcher.locator(".feats")).containsText("Perfect game");
        picture(watcher, "result-bowling");
    }
}
