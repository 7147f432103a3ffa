package dev.scorebook.cli.views;

import dev.scorebook.cli.KindView;
import dev.scorebook.game.ReplayStep;
import dev.scorebook.kinds.dartboard.LegMove;
import dev.scorebook.rules.Award;

/** A kind that is played over legs, which a move can give to a player who is not up. */
interface MatchView extends KindView {
    @Override
    default int seatOf(ReplayStep step) {
        return LegMove.read(step.notation(), step.seat(), 1).map(Award::seatOf).orElse(step.seat());
    }
}
