package dev.scorebook.competition;

import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.game.Scorecard;
import dev.scorebook.referee.disputes.PointsAtStake;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Says what a ruling on a game would do to its competition, or did, later rounds' handicaps included. */
@Component
record PointsPreview(Links links, Seasons seasons, Directory directory) implements PointsAtStake {
    private enum Tense {
        WOULD,
        DID
    }

    private record Shift(
            String fixture,
            int entrant,
            @Nullable BigDecimal before,
            @Nullable BigDecimal after,
            Phrase words) {}

    @Override
    public List<Change> supposing(Scorecard game, Language language) {
        return links.of(game.id()).stream()
                .flatMap(link -> {
                    Season now = seasons.now(link.id());
                    return shifts(
                                    directory.named(now),
                                    now.after(List.of(), List.of(Seasons.outcomeOf(game))),
                                    Tense.WOULD)
                            .stream()
                            .map(one -> new Change(
                                    link.id(),
                                    one.fixture(),
                                    one.entrant(),
                                    one.before(),
                                    one.after(),
                                    one.words().in(language)));
                })
                .toList();
    }

    @Override
    public List<Phrase> movedBy(UUID game, long position) {
        try {
            return links.of(game).stream()
                    .flatMap(link -> shifts(
                            directory.named(seasons.asOf(link.id(), position - 1)),
                            seasons.asOf(link.id(), position),
                            Tense.DID)
                            .stream())
                    .map(Shift::words)
                    .toList();
        } catch (Refusal refusal) {
            // The game was linked later, to a competition that had not been made yet.
            if (refusal.code() != Refusal.Code.NOT_FOUND) {
                throw refusal;
            }
            return List.of();
        }
    }

    private static List<Shift> shifts(NamedSeason named, Season after, Tense tense) {
        if (!after.format().pairsSides()) {
            return places(named, new NamedSeason(after, named.labels(), named.tags()), tense);
        }
        Map<String, Fixture> then = after.entered().stream().collect(Collectors.toMap(Fixture::id, fixture -> fixture));
        List<Shift> changes = new ArrayList<>();
        for (Fixture now : named.season().entered()) {
            Fixture later = then.get(now.id());
            for (int side = 0;
                    later != null
                            && later.entrants().equals(now.entrants())
                            && side < now.entrants().size();
                    side++) {
                int entrant = now.entrants().get(side);
                BigDecimal was = now.sides().get(side).points();
                BigDecimal is = later.sides().get(side).points();
                Optional<Phrase> words =
                        ((was == null || is == null) ? (was == null) != (is == null) : was.compareTo(is) != 0)
                                ? Optional.of(Phrase.of(
                                        tense == Tense.DID
                                                ? "{0} went from {1} to {2} points in round {3}"
                                                : "{0} would have {2} points in round {3}, not {1}",
                                        tense == Tense.DID
                                                ? "{0}의 {3}라운드 승점이 {1}에서 {2}(으)로 바뀌었습니다"
                                                : "{0}의 {3}라운드 승점이 {1}에서 {2}(으)로 바뀝니다",
                                        named.nameOf(entrant),
                                        figure(was),
                                        figure(is),
                                        now.round()))
                                : through(named, now, later, entrant, tense);
                words.ifPresent(text -> changes.add(new Shift(now.id(), entrant, was, is, text)));
            }
        }
        return changes;
    }

    /** A night has places, and no points. */
    private static List<Shift> places(NamedSeason now, NamedSeason after, Tense tense) {
        Map<Integer, StandingsRow.MeetRow> before =
                now.places().stream().collect(Collectors.toMap(StandingsRow.MeetRow::entrant, row -> row));
        String fixture = now.season().fixtures().get(0).id();
        List<Shift> changes = new ArrayList<>();
        for (StandingsRow.MeetRow row : after.places()) {
            Integer was = Objects.requireNonNull(before.get(row.entrant())).rank();
            if (!Objects.equals(was, row.rank())) {
                Phrase words = Phrase.of(
                        tense == Tense.DID
                                ? "{0} went from place {1} to {2} in {3}"
                                : "{0} would have place {2} in {3}, not {1}",
                        tense == Tense.DID ? "{3}에서 {0}의 순위가 {1}위에서 {2}위로 바뀌었습니다" : "{3}에서 {0}의 순위가 {1}위에서 {2}위로 바뀝니다",
                        row.name(),
                        Objects.toString(was, "-"),
                        Objects.toString(row.rank(), "-"),
                        now.name());
                changes.add(new Shift(fixture, row.entrant(), null, null, words));
            }
        }
        return changes;
    }

    private static Optional<Phrase> through(NamedSeason named, Fixture now, Fixture later, int entrant, Tense tense) {
        if (now.through() == null
                || !Objects.equals(now.winner(), entrant)
                || Objects.equals(now.winner(), later.winner())) {
            return Optional.empty();
        }
        Phrase title = named.season().titleOf(now);
        if (tense == Tense.DID) {
            return Optional.of(
                    Phrase.of("{0} no longer wins {1}", "{0}의 {1} 승리가 취소되었습니다", named.nameOf(entrant), title));
        }
        Phrase undone = Phrase.join(
                ", ",
                named.season().downstreamOf(now).stream()
                        .filter(Fixture::hasBegun)
                        .map(named.season()::titleOf)
                        .toList());
        return Optional.of(
                later.conflict()
                        ? Phrase.of(
                                "{0} would no longer win {1}, but has played on. A referee must then keep the bracket, or have {2} played again",
                                "{0}의 {1} 승리가 취소되지만 다음 경기가 이미 시작되었습니다. 심판이 대진을 유지하거나 {2} 경기를 다시 하도록 정해야 합니다",
                                named.nameOf(entrant),
                                title,
                                undone)
                        : Phrase.of(
                                "{0} would no longer win {1}, and the bracket would follow",
                                "{0}의 {1} 승리가 취소되고 대진표도 그에 맞게 바뀝니다", named.nameOf(entrant), title));
    }

    private static String figure(@Nullable BigDecimal points) {
        return points == null ? "-" : points.toPlainString();
    }
}
