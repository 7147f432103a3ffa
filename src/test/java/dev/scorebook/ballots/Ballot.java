package dev.scorebook.ballots;

import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.ChainedAggregate;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamCommand;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;

/** An aggregate that only the tests have: a question on which each player votes once. Shared code knows nothing of it. */
public final class Ballot extends ChainedAggregate<Ballot.Count> {
    static final Type TYPE = new Type();

    public record Opened(String question) {}

    public record Voted(boolean yes) {}

    public record Count(UUID id, int version, Set<UUID> voters, int yes) {}

    sealed interface Asked extends StreamCommand<Count> {
        @Override
        default StreamType<Count> type() {
            return TYPE;
        }
    }

    record Open(UUID stream, Request request, String question) implements Asked {}

    record Vote(UUID stream, Request request, boolean yes) implements Asked {}

    public record Type() implements StreamType<Count> {
        @Override
        public Phrase noun() {
            return Phrase.of("ballot", "투표");
        }

        @Override
        public Map<String, Class<?>> events() {
            return Map.of("BallotOpened", Opened.class, "BallotVoted", Voted.class);
        }

        @Override
        public Class<Ballot> aggregate() {
            return Ballot.class;
        }

        @Override
        public Class<Count> stateType() {
            return Count.class;
        }

        @Override
        public Count after(Count before, StoredEvent event, Object payload) {
            if (before == null) {
                return new Count(event.game(), 1, Set.of(), 0);
            }
            Set<UUID> voters = Stream.concat(before.voters().stream(), Stream.of(event.by()))
                    .collect(Collectors.toSet());
            return new Count(before.id(), event.seq(), voters, before.yes() + (((Voted) payload).yes() ? 1 : 0));
        }

        @Override
        public int version(Count count) {
            return count.version();
        }

        @Override
        public boolean isActive(Count count) {
            return true;
        }
    }

    @Override
    protected StreamType<Count> type() {
        return TYPE;
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    Count handle(Open open, ChainWriter chain) {
        begin(open, chain, now -> List.of(new Opened(open.question())));
        return state();
    }

    @CommandHandler
    Count handle(Vote vote, ChainWriter chain) {
        return once(vote, chain, (before, now) -> {
            vote.request().requireVersion(TYPE.noun(), TYPE.version(before));
            if (before.voters().contains(vote.request().by().id())) {
                throw Refusal.Code.CONFLICT.because("you have voted", "이미 투표했습니다");
            }
            return List.of(new Voted(vote.yes()));
        });
    }
}
