package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rounds of pairs, and a table that goes by their points. */
record League(List<Integer> positionRounds, @Nullable Integer firstLane, int everyDays) implements Format {
    private static final List<String> OWN_RULES =
            List.of("points", "rounds", "schedule", "positionRounds", "firstLane", "everyDays", "tieBreaks", "pools");

    static League of(Terms terms) {
        return new League(
                Objects.requireNonNullElse(terms.positionRounds(), List.of()),
                terms.firstLane(),
                Objects.requireNonNullElse(terms.everyDays(), 7));
    }

    @Override
    public String id() {
        return "league";
    }

    @Override
    public Phrase title() {
        return Phrase.of("League", "리그");
    }

    @Override
    public List<String> rules(Rules kind) {
        Stream<String> scoring = kind.scoresAddUp()
                ? Stream.of("games", "teamSize", "handicap", "enteringGames", "absentPenalty", "vacancyScore")
                : Stream.of("card");
        return Stream.concat(scoring, OWN_RULES.stream()).toList();
    }

    @Override
    public boolean goesByRounds() {
        return true;
    }

    @Override
    public List<List<CompetitionEvent.Pairing>> draw(List<List<Integer>> pools, Terms terms) {
        return Schedule.draw(pools, terms);
    }

    @Override
    public List<Section> sheet(SheetParts parts, int round) {
        return new LeagueSheet(parts, this, round).sections();
    }

    @Override
    public Programme play(Facts facts, @Nullable Programme earlier, @Nullable Set<UUID> changed) {
        return new LeagueFixtures(this, facts, earlier instanceof LeagueFixtures own ? own : null, changed);
    }

    @Override
    public Phrase titleOf(Fixture fixture, Bracket bracket) {
        return Phrase.of(
                "Round {0}, fixture {1}",
                "{0}라운드 {1}경기", fixture.round(), fixture.key().number());
    }

    @Override
    public List<CompetitionEvent> begin(Season season, Fixture fixture) {
        FixtureEntries entries = season.state().entriesOf(fixture.key());
        boolean outdated = season.facts().begunAt(entries) == Occasion.NOT_BEGUN
                && entries.begunAt() < season.state().arranged();
        return outdated
                ? List.of(new CompetitionEvent.FixtureBegan(fixture.id(), fixture.opponents(), null))
                : List.of();
    }

    @Override
    public void requireRoomForALatecomer(Season season) {
        throw Refusal.Code.CONFLICT.because(
                "play has begun, so the schedule cannot be drawn again; new players can join a team's roster, or take over that of a team that has left",
                "경기가 시작되어 대진을 다시 짤 수 없습니다. 새 선수는 기존 팀 명단에 넣거나, 빠진 팀의 명단을 이어받게 하세요");
    }

    @Override
    public List<StandingsRow.LeagueRow> table(Standings standings, int fromRound, int round) {
        return new LeagueTable(standings, fromRound, round).rows();
    }
}
