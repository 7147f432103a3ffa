package dev.scorebook.web.competitions;

import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.Stages;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Cut;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The stages that a competition is one of, which readers see as one event.
 *
 * @param stages in order of play; a competition that has none is its only one
 * @param shown the place among them of the one on the page, from 0
 * @param outdated who would now go on to it, if that has changed
 */
public record Tournament(
        List<NamedSeason> stages, int shown, @Nullable Phrase outdated) {

    /** @param asked a stage's number, or null for this competition, and for the latest where {@code follows} */
    public static Tournament of(
            UUID id, @Nullable Integer asked, boolean follows, Competitions competitions, Stages links) {
        List<UUID> ids = links.of(id);
        List<NamedSeason> stages =
                ids.stream().map(stage -> competitions.read(stage, null)).toList();
        int shown = ids.indexOf(id);
        if (asked != null) {
            shown = Math.max(1, Math.min(ids.size(), asked)) - 1;
        } else if (follows) {
            for (int later = shown; later < ids.size(); later++) {
                shown = stages.get(later).season().state().cancelled() ? shown : later;
            }
        }
        CompetitionEvent.Follows before =
                stages.get(shown).season().state().created().follows();
        Phrase outdated = links.difference(before)
                .map(difference -> inWords(
                        difference,
                        stages.get(ids.indexOf(Objects.requireNonNull(before).competition()))))
                .orElse(null);
        return new Tournament(stages, shown, outdated);
    }

    private static Phrase inWords(Cut.Difference difference, NamedSeason before) {
        Function<List<Integer>, String> names = entrants ->
                entrants.isEmpty() ? "–" : entrants.stream().map(before::nameOf).collect(Collectors.joining(", "));
        return Phrase.of(
                "The stage before has changed since this one was drawn. Would now go on: {0}. Would not: {1}. This stage stands.",
                "대진을 짠 뒤에 앞 단계의 결과가 바뀌었습니다. 지금이라면 진출: {0}, 탈락: {1}. 이 단계는 그대로 진행합니다.",
                names.apply(difference.in()),
                names.apply(difference.out()));
    }

    public NamedSeason stage() {
        return stages.get(shown);
    }

    public String name() {
        return stages.get(0).name();
    }

    public String pathOf(int stage) {
        return "/competitions/" + stages.get(0).id() + "?stage=" + (stage + 1);
    }

    /** A later stage goes by its name, less the tournament's own. */
    public Phrase titleOf(int stage) {
        String own = stages.get(stage).name();
        if (stage > 0) {
            return Phrase.plain(own.startsWith(name() + " · ") ? own.substring(name().length() + 3) : own);
        }
        return stages.get(0).season().state().pools().isEmpty()
                ? Phrase.of("Qualifying", "예선")
                : Phrase.of("Groups", "조별 리그");
    }

    /** The knockout that is still to be made. One that was cancelled can be made again. */
    public CompetitionEvent.@Nullable Plan plan() {
        CompetitionState state = stage().season().state();
        if (state.cancelled()
                || stages.stream()
                        .skip(shown + 1L)
                        .anyMatch(later -> !later.season().state().cancelled())) {
            return null;
        }
        return state.created().then() != null || state.pools().isEmpty()
                ? state.created().then()
                : new CompetitionEvent.Plan(2, null);
    }
}
