package dev.scorebook.referee.disputes;

import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** What a ruling does beyond its edits, which is easy to miss on a long sheet: a later visit that now busts, say. */
public final class Consequences {
    private Consequences() {}

    public static List<Phrase> of(Scorecard before, Scorecard after, Function<UUID, Player.Tag> tags) {
        Map<MoveId, Phrase> were = new HashMap<>();
        before.timeline().moves().forEach(step -> step.outcome().ifPresent(outcome -> were.put(step.id(), outcome)));
        List<Phrase> changes = new ArrayList<>();
        for (Timeline.Step step : after.timeline().moves()) {
            Optional<Phrase> was = Optional.ofNullable(were.get(step.id()));
            Optional<Phrase> now = step.outcome();
            if (!now.equals(was)) {
                changes.add(Phrase.of(
                        now.isPresent() ? "{0}, {1}: {2} is now {3}" : "{0}, {1}: {2} is no longer {3}",
                        now.isPresent() ? "{0}, {1}: {2}은(는) 이제 {3}입니다" : "{0}, {1}: {2}은(는) 더 이상 {3}이(가) 아닙니다",
                        tags.apply(after.players().get(step.move().seat())).name(),
                        step.place(),
                        step.plainly(),
                        now.or(() -> was).orElseThrow()));
            }
        }
        return changes;
    }

    /** The gravest of them: an unfinished game counts for nobody. */
    public static Optional<Phrase> reopening(Scorecard before, GameView after) {
        Integer next = after.next();
        return before.status() != Status.FINISHED || next == null
                ? Optional.empty()
                : Optional.of(Phrase.of(
                        "This reopens the game, with {0} still to play. Until it is finished, it leaves everyone's stats, boards and standings",
                        "게임이 다시 열리고 {0} 선수의 차례가 남습니다. 끝날 때까지 모든 선수의 통계와 순위에서 이 게임이 빠집니다",
                        after.seats().get(next).player().name()));
    }
}
