package dev.scorebook.game;

import dev.scorebook.api.Ids;
import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.rules.Past;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Lets a kind look at other games before a new one begins. That is done outside the aggregate, which sees only its own events. */
@Component
public record Openings(Decider decider, StreamReader streams, ObjectProvider<PastTallies> tallies) {
    /** @param player the first seat's, or null for a new name */
    Rules.Opening of(Table table, @Nullable UUID player, Caller by) {
        return open(table, player, null, card -> card.onlyFor() == null || by.mayKeepScore(card.players()));
    }

    /** One that every pupil's game begins with. Only a referee sets it. */
    public Rules.Opening forAll(Table table, UUID assignment) {
        return open(table, null, assignment, card -> true);
    }

    private Rules.Opening open(
            Table table, @Nullable UUID player, @Nullable UUID assignment, Predicate<Scorecard> visible) {
        return table.setup().open(new Dealing(decider, new UUID(0, 0), 1), new Past() {
            @Override
            public Optional<Play> finishedGame(String id) {
                try {
                    return Ids.parse(id)
                            .map(game -> streams.read(GameStreamType.GAME, game))
                            .filter(card -> card.status() == Status.FINISHED
                                    && card.rules().kind().equals(table.rules().kind()))
                            .filter(visible)
                            .map(Scorecard::play);
                } catch (Refusal refusal) {
                    if (refusal.code() != Refusal.Code.NOT_FOUND) {
                        throw refusal;
                    }
                    return Optional.empty();
                }
            }

            @Override
            public <T> List<T> tallies(Class<T> type) {
                return player == null
                        ? List.of()
                        : Openings.this.tallies.getObject().of(player, table.rules(), type);
            }

            @Override
            public Optional<UUID> assignment() {
                return Optional.ofNullable(assignment);
            }
        });
    }
}
