package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Json;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A competition played out in memory: given what has happened, when something is decided, then the season is so. */
final class Tabletop implements Decider.World {
    static final Caller ADMIN = new Caller(new UUID(1, 0), Role.ADMIN, Set.of());

    final List<UUID> players = new ArrayList<>();
    Season season;

    /** @param rules JSON, written with ' for " */
    Tabletop(String format, String kind, String rules, int entrants, int each) {
        List<Entering.NewEntrant> field = IntStream.range(0, entrants)
                .mapToObj(entrant -> new Entering.NewEntrant(
                        UUID.randomUUID(),
                        Stream.generate(this::newPlayer)
                                .limit(each)
                                .map(Member::plain)
                                .toList(),
                        null))
                .toList();
        UUID id = UUID.randomUUID();
        var created = new CompetitionEvent.CompetitionCreated(
                format,
                kind,
                Map.of(),
                null,
                "2026-01-06",
                Json.read(rules.replace('\'', '"'), Terms.class),
                null,
                null,
                null);
        List<CompetitionEvent> events = new Entering(this::nameOf).create(id, created, field);
        CompetitionState state = new CompetitionState(id, created);
        for (CompetitionEvent event : events.subList(1, events.size())) {
            state = state.after(event);
        }
        season = new Season(new Facts(state, Map.of(), Map.of()));
    }

    UUID newPlayer() {
        players.add(new UUID(0, players.size() + 1));
        return players.get(players.size() - 1);
    }

    @Override
    public String nameOf(UUID player) {
        return "P" + player.getLeastSignificantBits();
    }

    @Override
    public UUID gameFor(CellAt cell) {
        return UUID.randomUUID();
    }

    @Override
    public int requireFree(UUID game) {
        return 0;
    }

    @Override
    public Outcome outcomeOf(UUID game) {
        return season.facts().outcomeOf(game);
    }

    @Override
    public Random lot() {
        return new Random(1);
    }

    @Override
    public List<UUID> freeGames(CompetitionState state, LocalDate day, UUID player, int score) {
        return List.of();
    }

    @Override
    public LocalDate today() {
        return LocalDate.EPOCH;
    }

    Decision ask(Change change) {
        return ask(change, "so");
    }

    Decision ask(Change change, String reason) {
        return when(new Decider(ADMIN, Instant.EPOCH, this).decide(season, change, reason));
    }

    Decision when(Decision decision) {
        season = decision.appliedTo(season);
        return decision;
    }

    Decision type(String fixture, String reason, Lines.Line... lines) {
        return ask(new Change.TypeLines(fixture, List.of(lines), null), reason);
    }

    /** A number is a total. */
    static Lines.Line line(int entrant, int position, Object... scores) {
        return new Lines.Line(
                entrant,
                position,
                null,
                Stream.of(scores)
                        .map(score -> score instanceof Integer ? total(score) : (String) score)
                        .toList());
    }

    /** One cell of a series of two. */
    static Lines.Line only(CellAt at, Object score) {
        return at.slot() == 1
                ? line(at.entrant(), at.position(), score)
                : line(at.entrant(), at.position(), null, score);
    }

    /** @return the game */
    UUID win(String fixture, int entrant) {
        UUID game = UUID.randomUUID();
        Fixture due = season.fixture(fixture);
        ask(new Change.StartGame(
                fixture, due.slots(), game, null, null, "WIN:" + due.entrants().indexOf(entrant), null));
        return game;
    }

    /** As a ruling would leave the game. */
    void rule(UUID game, String notation) {
        Outcome was = season.facts().outcomeOf(game);
        Table table = Table.of(was.kind(), Map.of(), was.players().size());
        season = season.after(
                List.of(),
                List.of(Outcome.of(
                        game,
                        was.kind(),
                        was.players(),
                        table.after(table.begin(Instant.EPOCH), Call.of(notation), Instant.EPOCH),
                        true,
                        false)));
    }

    static String total(Object score) {
        return Kinds.named("bowling").total(score);
    }

    Tables standings() {
        return new Tables(new Standings(season, String::valueOf));
    }

    record Tables(Standings of) {
        List<StandingsRow.LeagueRow> league(int fromRound, int round) {
            return ((League) of.season().format()).table(of, fromRound, round);
        }

        List<StandingsRow.KnockoutRow> knockout(int round) {
            return ((Knockout) of.season().format()).table(of, 1, round);
        }
    }
}
