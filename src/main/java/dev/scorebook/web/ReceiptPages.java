package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.game.EventView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.referee.audit.Receipt;
import dev.scorebook.referee.audit.Receipts;
import gg.jte.Content;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** A receipt on paper. Its code leads to the game's trail, which says whether the paper still holds. */
@Controller
public final class ReceiptPages {
    private static final int DIGITS_PRINTED = 16;

    public record Printed(Receipt receipt, GameView game, Content sheet, String address, QrCode code) {}

    private final Receipts receipts;
    private final Games games;
    private final KindPages kinds;

    ReceiptPages(Receipts receipts, Games games, KindPages kinds) {
        this.receipts = receipts;
        this.games = games;
        this.kinds = kinds;
    }

    /** Names a game's record up to one event. */
    static String stamp(int seq, String hash) {
        return seq + "-" + hash.substring(0, Math.min(hash.length(), DIGITS_PRINTED));
    }

    @GetMapping("/games/{id}/receipt")
    @Access(Access.Who.READER)
    ResponseEntity<String> receipt(Visit visit, @PathVariable String id) {
        Receipt receipt = receipts.issue(Ids.of(Scorecard.NOUN, id), visit.caller() != null);
        EventView last = receipt.events().get(receipt.events().size() - 1);
        GameView game = games.view(games.read(receipt.game(), last.seq()));
        String address =
                visit.reach().forLinks() + "/games/" + game.id() + "/audit?receipt=" + stamp(last.seq(), last.hash());
        return Html.page(
                "receipt",
                visit,
                new Printed(
                        receipt, game, kinds.sheet(visit, KindPage.Shown.plain(game)), address, QrCode.of(address)));
    }
}
