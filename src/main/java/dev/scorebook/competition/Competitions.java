package dev.scorebook.competition;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Entering;
import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Member;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.cqrs.commands.Commands;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.query.ratings.Pool;
import dev.scorebook.query.ratings.Ratings;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.store.Digests;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Making a competition, and what a referee does to it as a whole. */
@Component
public final class Competitions {
    private static final String GIVEN = "given";

    /** @param label new for each try, so that the name of one that failed is never shown */
    private record Entry(
            UUID label,
            @Nullable String name,
            List<CompetitionBodies.GivenPlayer> players,
            @Nullable String pool) {}

    private final Commands commands;
    private final Changes changes;
    private final Seasons seasons;
    private final Directory directory;
    private final Listing listing;
    private final Players players;
    private final Groups groups;
    private final Ratings ratings;
    private final Clock clock;

    Competitions(
            Commands commands,
            Changes changes,
            Seasons seasons,
            Directory directory,
            Listing listing,
            Players players,
            Groups groups,
            Ratings ratings,
            Clock clock) {
        this.commands = commands;
        this.changes = changes;
        this.seasons = seasons;
        this.directory = directory;
        this.listing = listing;
        this.players = players;
        this.groups = groups;
        this.ratings = ratings;
        this.clock = clock;
    }

    public static UUID idOf(String text) {
        return Ids.of(CompetitionState.NOUN, text);
    }

    /** Of the competition that a request makes. */
    static UUID idOf(Request request) {
        return Digests.id("competition\n" + request.id());
    }

    /** @param asOf a position, or null for now */
    public NamedSeason read(UUID id, @Nullable Long asOf) {
        return directory.named(seasons.asOf(id, asOf));
    }

    /** Newest first. */
    public Page<CompetitionView> list(@Nullable UUID group, Paging paging) {
        return listing.of(directory.list(group, paging, true), true);
    }

    /** The same with no entrants, and so at one cost whatever their sizes. A tournament is listed once, by its last stage. */
    public Page<CompetitionView> headings(@Nullable UUID group, Paging paging) {
        return listing.of(directory.list(group, paging, false), false);
    }

    public NamedSeason create(Request request, CompetitionBodies.NewCompetition body) {
        return directory.named(changes.firstAnswer(request).orElseGet(() -> {
            String name = CompetitionBodies.checkedName(body.name());
            String seeding = Options.oneOf(
                    "seeding", Objects.requireNonNullElse(body.seeding(), GIVEN), List.of(GIVEN, "rating", "lot"));
            CompetitionEvent.CompetitionCreated created = new CompetitionEvent.CompetitionCreated(
                    Format.of(BadJson.required("format", body.format()), Terms.NONE)
                            .id(),
                    Kinds.named(BadJson.required("kind", body.kind())).kind(),
                    Entering.options(body.options()),
                    body.group() == null
                            ? null
                            : groups.referredTo(body.group()).id(),
                    (body.startsOn() == null ? LocalDate.now(clock) : Dates.day("startsOn", body.startsOn()))
                            .toString(),
                    Objects.requireNonNullElse(body.rules(), Terms.NONE),
                    seeding.equals(GIVEN) ? null : seeding,
                    null,
                    body.then());
            UUID id = idOf(request);
            Cast cast = new Cast(players);
            List<CompetitionBodies.NewEntrant> given = Objects.requireNonNullElse(body.entrants(), List.of());
            Entering.requireRoom(given.size(), 0);
            List<Entry> entries = seeded(
                    BadJson.each("entrants", given, entrant -> withItsPlayersChecked(entrant, cast)), created, cast);
            // Decided once before any new player is stored, so that a refusal leaves none behind.
            new Entering(cast::nameOf).create(id, created, entrants(entries, cast));
            cast.enrol();
            directory.name(id, id, name, 0);
            entries.forEach(entry -> keepName(id, entry));
            commands.begin(new CompetitionCommand.Create(id, request, created, entrants(entries, cast)));
            return seasons.now(id);
        }));
    }

    private static List<Entering.NewEntrant> entrants(List<Entry> entries, Cast cast) {
        return entries.stream().map(entry -> entrant(entry, cast)).toList();
    }

    public Written rename(Write write, CompetitionBodies.Renaming body) {
        String name = CompetitionBodies.checkedName(body.name());
        return named(write, changes.make(write, (season, cast) -> new Change.Rename()), write.competition(), name);
    }

    public Written enter(Write write, CompetitionBodies.Latecomer body) {
        Entry entry = checked(new CompetitionBodies.NewEntrant(body.name(), body.players(), body.pool()));
        return changes.make(
                        write,
                        (season, cast) -> new Change.Enter(entrant(entry, cast)),
                        () -> keepName(write.competition(), entry))
                .naming(entry.label(), entry.name());
    }

    public Written changeEntrant(Write write, int entrant, CompetitionBodies.EntrantChange body) {
        String name = body.name() == null ? null : CompetitionBodies.checkedName(body.name());
        Written after = changes.make(
                write,
                (season, cast) -> new Change.ChangeEntrant(
                        entrant,
                        name != null,
                        body.players() == null ? null : CompetitionBodies.members(body.players(), cast),
                        body.fromRound()));
        return name == null
                ? after
                : named(
                        write,
                        after,
                        after.named().season().state().entrant(entrant).label(),
                        name);
    }

    private Written named(Write write, Written after, UUID label, String name) {
        if (write.dryRun()) {
            return after.naming(label, name);
        }
        Season season = after.named().season();
        directory.name(write.competition(), label, name, season.state().version());
        return after.naming(label, directory.nameOf(label));
    }

    /** For one that names no player. Its body is read only once the competition is found, and at the version asked for. */
    public Written change(Write write, Supplier<Change> change) {
        return changes.make(write, (season, cast) -> change.get());
    }

    /** By rating, a team goes by the mean of its players', and whoever has none by a newcomer's. */
    private List<Entry> seeded(List<Entry> given, CompetitionEvent.CompetitionCreated created, Cast cast) {
        List<Entry> entries = new ArrayList<>(given);
        if ("lot".equals(created.seeding())) {
            Collections.shuffle(entries, Deciders.LOT);
        } else if (created.seeding() != null) {
            Function<Entry, List<UUID>> ids = entry -> CompetitionBodies.members(entry.players(), cast).stream()
                    .map(Member::player)
                    .toList();
            ToIntFunction<UUID> rating = ratings.today(
                    Pool.of(Kinds.named(created.kind()), null),
                    entries.stream().map(ids).flatMap(List::stream).toList());
            entries.sort(Comparator.comparingDouble(entry ->
                    -ids.apply(entry).stream().mapToInt(rating).average().orElse(0)));
        }
        return entries;
    }

    /** Before the seeding, while a refusal can still say which entrant it is about. */
    private static Entry withItsPlayersChecked(CompetitionBodies.NewEntrant given, Cast cast) {
        Entry entry = checked(given);
        entrant(entry, cast);
        return entry;
    }

    private static Entry checked(CompetitionBodies.NewEntrant entrant) {
        return new Entry(
                UUID.randomUUID(),
                entrant.name() == null ? null : CompetitionBodies.checkedName(entrant.name()),
                BadJson.required("players", entrant.players()),
                entrant.pool() == null ? null : entrant.pool().strip().toUpperCase(Locale.ROOT));
    }

    private static Entering.NewEntrant entrant(Entry entry, Cast cast) {
        return new Entering.NewEntrant(entry.label(), CompetitionBodies.members(entry.players(), cast), entry.pool());
    }

    private void keepName(UUID id, Entry entry) {
        if (entry.name() != null) {
            directory.name(id, entry.label(), entry.name(), 0);
        }
    }
}
