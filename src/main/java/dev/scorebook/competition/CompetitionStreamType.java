package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamType;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Competitions as streams in the log. Each event is stored under its record's name, which therefore never changes. */
public record CompetitionStreamType() implements StreamType<CompetitionState> {
    public static final CompetitionStreamType COMPETITION = new CompetitionStreamType();

    @Override
    public Phrase noun() {
        return CompetitionState.NOUN;
    }

    @Override
    public Map<String, Class<?>> events() {
        return Stream.of(CompetitionEvent.class.getPermittedSubclasses())
                .collect(Collectors.toMap(Class::getSimpleName, type -> type));
    }

    @Override
    public Class<Competition> aggregate() {
        return Competition.class;
    }

    @Override
    public Class<CompetitionState> stateType() {
        return CompetitionState.class;
    }

    @Override
    public CompetitionState after(@Nullable CompetitionState before, StoredEvent event, Object payload) {
        return before == null
                ? new CompetitionState(event.game(), (CompetitionEvent.CompetitionCreated) payload)
                : before.after((CompetitionEvent) payload);
    }

    @Override
    public int version(CompetitionState state) {
        return state.version();
    }

    @Override
    public boolean isActive(CompetitionState state) {
        return !state.cancelled();
    }
}
