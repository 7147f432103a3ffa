package dev.scorebook.web;

import dev.scorebook.club.players.Role;
import dev.scorebook.competition.Competitions;
import dev.scorebook.game.GameLinks;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Timeline;
import java.util.List;
import org.springframework.stereotype.Component;

/** Works out a {@link PadState} for someone who is signed in. */
@Component
record PadStates(Games games, Competitions competitions) {

    PadState of(Visit visit, Scorecard card, GameView game) {
        PadGame played = PadGame.of(card, game);
        GameLinks.Link link = game.competition();
        return new PadState(
                played.setup(),
                played.moves(),
                game.version(),
                game.status(),
                game.disputed(),
                game.playedAt(),
                undoable(visit, card),
                card.rules().allowsOutOfTurn(),
                visit.is(Role.REFEREE) ? game.group() : null,
                link,
                link == null ? List.of() : offers(visit, game, link));
    }

    /** Never across a ruling. */
    private int undoable(Visit visit, Scorecard card) {
        if (!games.mayKeepScore(card, visit.signedIn()) || !games.mayUndo(card, visit.signedIn())) {
            return 0;
        }
        List<Timeline.Step> moves = card.timeline().moves();
        int kept = moves.size();
        while (kept > 0 && moves.get(kept - 1).id().event() > card.standing().lastRuling()) {
            kept--;
        }
        return moves.size() - kept;
    }

    private List<PadState.Offer> offers(Visit visit, GameView game, GameLinks.Link link) {
        try {
            return new NextGames(visit, competitions.read(link.id(), null), link, game.id()).offers();
        } catch (Refusal refusal) {
            // A competition that is damaged or busy stops nobody's game, and the pad asks again.
            return List.of();
        }
    }
}
