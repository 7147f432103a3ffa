package dev.scorebook.competition;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Body;
import dev.scorebook.api.Dates;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Entering;
import dev.scorebook.competition.season.Facts;
import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Sequel;
import dev.scorebook.competition.season.Summary;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.cqrs.commands.Commands;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.store.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes the next stage or the next season of a competition. */
@Component
public record Sequels(
        Commands commands, Changes changes, Seasons seasons, Directory directory, Deciders deciders, Clock clock) {
    private static final List<String> OF_ONE_FIELD = List.of("schedule", "rounds", "positionRounds", "pools");

    /**
     * @param top how many go on from the table, or from each pool. With no {@code order} either, it is the next season
     * @param order who goes on, each as a pool and a place such as {@code A1}, or as an entrant's number
     * @param rules a map, since a null takes one away that would be kept
     */
    @Body
    @Schema(name = "NextCompetition")
    public record Asked(
            @Body.Required @Nullable String name,
            @Nullable String format,
            @Nullable Integer top,
            @Nullable List<@Nullable Object> order,
            @Nullable Map<String, Object> options,
            @Nullable Map<String, Object> rules,
            @Nullable String startsOn,
            @Nullable String reason)
            implements CompetitionBodies.Explained {}

    public Written make(Write write, Asked asked) {
        Request request = write.request();
        Optional<Season> first = write.dryRun() ? Optional.empty() : changes.firstAnswer(request);
        if (first.isPresent()) {
            return new Written(directory.named(first.get()), null, List.of());
        }
        NamedSeason before = directory.named(seasons.now(write.competition()));
        CompetitionState state = before.season().state();
        request.requireVersion(CompetitionState.NOUN, state.version());
        String name = CompetitionBodies.checkedName(asked.name());
        String format =
                Objects.requireNonNullElse(asked.format(), state.created().format());
        Terms rules = rules(state, format, asked);
        Sequel sequel = Sequel.of(before.standings(), Format.of(format, rules), asked.top(), order(asked.order()));
        CompetitionEvent.CompetitionCreated created = new CompetitionEvent.CompetitionCreated(
                Format.of(format, rules).id(),
                state.created().kind(),
                state.kind().optionsOver(state.created().options(), Entering.options(asked.options())),
                state.created().group(),
                (asked.startsOn() == null ? LocalDate.now(clock) : Dates.day("startsOn", asked.startsOn())).toString(),
                rules,
                null,
                sequel.follows(),
                null);
        UUID id = Competitions.idOf(request);
        Map<UUID, String> labels = new HashMap<>(Map.of(id, name));
        List<Entering.NewEntrant> entrants = new ArrayList<>();
        boolean samePools = rules.pools() != null
                && rules.pools().equals(state.terms(1).pools())
                && sequel.follows().stage() == null;
        for (Summary.Team team : sequel.entrants()) {
            UUID label = UUID.randomUUID();
            labels.compute(label, (same, none) -> before.labels().get(team.label()));
            entrants.add(new Entering.NewEntrant(label, team.players(), samePools ? team.pool() : null));
        }
        List<CompetitionEvent> events = deciders.of(request, clock.instant()).create(id, created, entrants);
        if (write.dryRun()) {
            CompetitionState made = new CompetitionState(id, created);
            for (CompetitionEvent event : events.subList(1, events.size())) {
                made = made.after(event);
            }
            Season season = new Season(new Facts(made, Map.of(), Map.of()));
            return new Written(new NamedSeason(season, labels, before.tags()), List.of(), List.of());
        }
        labels.forEach((label, own) -> directory.name(id, label, own, 0));
        commands.begin(new CompetitionCommand.Create(id, request, created, entrants));
        return new Written(directory.named(seasons.now(id)), null, List.of());
    }

    /** As the last change has left them. The card is kept as it was given, so that new options reach its matches. */
    private static Terms rules(CompetitionState before, String format, Asked asked) {
        Map<String, Object> given = Objects.requireNonNullElse(asked.rules(), Map.of());
        ObjectNode rules = Json.mapper().createObjectNode();
        if (format.equals(before.created().format())) {
            rules = Json.mapper().valueToTree(before.terms(Integer.MAX_VALUE));
            rules.putPOJO("card", before.created().rules().card());
            rules.putPOJO("tieBreaks", before.created().rules().tieBreaks());
            if (asked.top() != null
                    || asked.order() != null
                    || !before.withdrawn().isEmpty()
                    || given.containsKey("schedule")
                    || given.containsKey("pools")) {
                rules.remove(OF_ONE_FIELD);
            }
            rules.remove(given.containsKey("rounds") ? List.of("schedule") : List.of());
            rules.remove(given.containsKey("elimination") ? List.of("thirdPlace") : List.of());
        }
        given.forEach(rules::putPOJO);
        return CompetitionBodies.terms(rules);
    }

    private static @Nullable List<Object> order(@Nullable List<@Nullable Object> given) {
        if (given == null) {
            return null;
        }
        Entering.requireRoom(given.size(), 0);
        return given.stream()
                .map(named -> named instanceof Integer
                        ? named
                        : String.valueOf(named).strip().toUpperCase(Locale.ROOT))
                .map(named -> named instanceof String text && text.matches("\\d{1,3}") ? Integer.valueOf(text) : named)
                .toList();
    }
}
