package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Effect;
import dev.scorebook.competition.season.Facts;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Season;
import dev.scorebook.rules.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Goes through a season once, to find the points that each step of it moved. */
final class Replay {
    /** Deeds that were stored together. */
    record Step(List<Deed> deeds) {
        Deed.Stamp first() {
            return deeds.get(0).stamp();
        }

        long position() {
            return deeds.get(deeds.size() - 1).stamp().position();
        }

        @Nullable
        String reason() {
            return deeds.stream()
                    .map(Deed::reason)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }

        boolean isRoutine() {
            return deeds.stream().allMatch(Deed::isRoutine);
        }
    }

    private final Map<Long, List<EffectView>> moved = new HashMap<>();
    private final Language language;

    /**
     * @param steps from the one that made the competition
     * @param wanted those to be asked about. The rest are passed in strides
     */
    Replay(Season today, List<Step> steps, Predicate<Step> wanted, Language language) {
        this.language = language;
        if (!today.format().pairsSides()) {
            return;
        }
        CompetitionState made =
                new CompetitionState(today.state().id(), today.state().created());
        for (CompetitionEvent event : events(steps.subList(0, 1))) {
            made = event instanceof CompetitionEvent.CompetitionCreated ? made : made.after(event);
        }
        Season season = new Season(new Facts(made, Map.of(), today.facts().heirs()));
        for (List<Step> run : runs(
                steps.subList(1, steps.size()),
                (one, next) -> wanted.test(one)
                        ? wanted.test(next) && one.isRoutine() && next.isRoutine()
                        : !wanted.test(next))) {
            Season after = after(season, run);
            if (wanted.test(run.get(0))) {
                attribute(season, after, run);
            }
            season = after;
        }
    }

    static List<Step> steps(List<Deed> deeds, BiPredicate<Deed.Stamp, Deed.Stamp> together) {
        return runs(deeds, (one, next) -> together.test(one.stamp(), next.stamp())).stream()
                .map(Step::new)
                .toList();
    }

    List<EffectView> movedBy(Step step) {
        return moved.getOrDefault(step.position(), List.of());
    }

    /** Of the scores that come in one by one, few finish a fixture, so a run of them is halved until those are found. */
    private void attribute(Season before, Season after, List<Step> run) {
        List<EffectView> effects = effects(before, after);
        if (effects.isEmpty()) {
            return;
        }
        if (run.size() == 1) {
            moved.put(run.get(0).position(), effects);
            return;
        }
        int half = run.size() / 2;
        Season between = after(before, run.subList(0, half));
        attribute(before, between, run.subList(0, half));
        attribute(between, after, run.subList(half, run.size()));
    }

    /** The results that were won, and then those that changed. */
    private List<EffectView> effects(Season before, Season after) {
        List<EffectView> changed = EffectView.of(Effect.between(before, after), language);
        Set<String> known = changed.stream().map(EffectView::fixture).collect(Collectors.toSet());
        List<EffectView> all = new ArrayList<>();
        // A result that is won is one that going back would undo.
        for (EffectView back : EffectView.of(Effect.between(/* before= */ after, /* after= */ before), language)) {
            if (!known.contains(back.fixture())) {
                all.add(back.reversed());
            }
        }
        all.addAll(changed);
        return all;
    }

    private static Season after(Season season, List<Step> steps) {
        List<Outcome> games = new ArrayList<>();
        for (Step step : steps) {
            for (Deed deed : step.deeds()) {
                if (deed.game() != null) {
                    games.add(deed.game());
                }
            }
        }
        return season.after(events(steps), games);
    }

    private static List<CompetitionEvent> events(List<Step> steps) {
        List<CompetitionEvent> events = new ArrayList<>();
        for (Step step : steps) {
            for (Deed deed : step.deeds()) {
                if (deed instanceof Deed.Own own && own.event() != null) {
                    events.add(own.event());
                }
            }
        }
        return events;
    }

    private static <T> List<List<T>> runs(List<T> all, BiPredicate<T, T> together) {
        List<List<T>> runs = new ArrayList<>();
        for (int start = 0, end = 1; end <= all.size(); end++) {
            if (end == all.size() || !together.test(all.get(end - 1), all.get(end))) {
                runs.add(all.subList(start, end));
                start = end;
            }
        }
        return runs;
    }
}
