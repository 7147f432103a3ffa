package dev.scorebook.competition;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.api.Ids;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Facts;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Season;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.Database;
import dev.scorebook.store.MemoryBudget;
import dev.scorebook.store.Remembered;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Logged;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Competitions as they stand, read from the log and so never behind it. Each is kept in memory, and a read folds again only
 * the games that have had an event since the last.
 */
@Component
public final class Seasons {
    private static final int MOST_GAMES_KEPT = 100_000;
    private static final int GAMES_AT_ONCE = 200;

    /** As stored, with the game that most of them link. */
    private static final long BYTES_AN_EVENT = 400;

    private static final long BYTES_A_PAIRING = 40;
    private static final int PAIRINGS_A_GAME = (int) (BYTES_AN_EVENT / BYTES_A_PAIRING);

    private record Mark(long position, long merges) {}

    /** @param lastEvents the position of each game's */
    private record Reading(Season season, Mark mark, Map<UUID, Long> lastEvents) {}

    private static final class Kept {
        @Nullable
        Reading reading;

        volatile int games;
    }

    private final JdbcClient jdbc;
    private final EventLog log;
    private final StreamReader streams;
    private final Players players;
    private final Remembered<Cache<UUID, Kept>> seasons;

    Seasons(JdbcClient jdbc, EventLog log, StreamReader streams, Players players, Database database) {
        this.jdbc = jdbc;
        this.log = log;
        this.streams = streams;
        this.players = players;
        this.seasons = new Remembered<>(
                database,
                () -> Caffeine.newBuilder()
                        .maximumWeight(MOST_GAMES_KEPT)
                        .<UUID, Kept>weigher((id, kept) -> 100 + kept.games)
                        .softValues()
                        .executor(Runnable::run)
                        .build());
    }

    public Season now(UUID id) {
        return latest(id).season();
    }

    /** One whose record was changed is for the audit to report, and must not take a list down. */
    Optional<Season> unlessBroken(UUID id) {
        try {
            return Optional.of(now(id));
        } catch (Refusal refusal) {
            if (refusal.code() != Refusal.Code.CONFLICT) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    /** @param position null for now */
    public Season asOf(UUID id, @Nullable Long position) {
        Reading latest = latest(id);
        if (position == null) {
            return latest.season();
        }
        if (position >= latest.mark().position()) {
            return latest.season();
        }
        awaitRoomFor(latest.season().state());
        CompetitionState state = fold(id, null, position);
        if (state == null) {
            throw Refusal.Code.NOT_FOUND.because("this competition had not been made by then", "그때는 이 대회가 없었습니다");
        }
        return read(
                        state,
                        new Mark(position, latest.mark().merges()),
                        latest,
                        game -> latest.lastEvents().getOrDefault(game, 0L) > position)
                .season();
    }

    /** For a request that is about to work a whole season out. A large one waits its turn, or is refused. */
    public static void awaitRoomFor(CompetitionState state) {
        MemoryBudget.need(state.version() * BYTES_AN_EVENT + state.fixturesDrawn() * BYTES_A_PAIRING);
    }

    public static Outcome outcomeOf(Scorecard card) {
        return Outcome.of(
                        card.id(),
                        card.rules().kind(),
                        card.players(),
                        card.play(),
                        card.status() == Status.PLAYING || card.status() == Status.FINISHED,
                        card.standing().disputed())
                .withHistory(
                        card.provenance().typedIn(),
                        card.standing().disputes().stream()
                                .anyMatch(dispute -> dispute.status().equals(Ruling.UPHELD)),
                        card.timeline().lastMove().map(Timeline.Step::at).orElse(Instant.EPOCH),
                        card.timeline().moves().stream().allMatch(step -> step.move() instanceof Move.Bare));
    }

    private Reading latest(UUID id) {
        return seasons.read(cache -> latest(id, cache));
    }

    private Reading latest(UUID id, Cache<UUID, Kept> cache) {
        Kept kept = Objects.requireNonNull(cache.get(id, first -> new Kept()));
        synchronized (kept) {
            Mark mark = jdbc.sql("select coalesce(max(position), 0), " + Merges.COUNT + " from events")
                    .query((row, number) -> new Mark(row.getLong(1), row.getLong(2)))
                    .single();
            Reading before = kept.reading;
            Reading reading =
                    before == null || mark.position() < before.mark().position() ? first(id, mark) : next(before, mark);

            kept.reading = reading;
            int games = reading.lastEvents().size() + reading.season().state().fixturesDrawn() / PAIRINGS_A_GAME;
            if (kept.games != games) {
                kept.games = games;
                cache.put(id, kept);
            }
            return reading;
        }
    }

    private Reading first(UUID id, Mark mark) {
        streams.events(CompetitionStreamType.COMPETITION, id, 0, 1);
        CompetitionState state = Optional.ofNullable(fold(id, null, mark.position()))
                .orElseThrow(() -> Ids.notFound(CompetitionState.NOUN, id));
        awaitRoomFor(state);
        return read(state, mark, null, game -> true);
    }

    private Reading next(Reading before, Mark mark) {
        CompetitionState state = before.season().state();
        Set<UUID> touched = touchedSince(before, mark);
        if (touched.contains(state.id())) {
            return read(
                    Objects.requireNonNull(fold(state.id(), state, mark.position())), mark, before, touched::contains);
        }
        return mark.merges() == before.mark().merges() && touched.stream().noneMatch(before.lastEvents()::containsKey)
                ? new Reading(before.season(), mark, before.lastEvents())
                : read(state, mark, before, touched::contains);
    }

    /** From the log or from the competition's own streams, whichever is less to go through. */
    private Set<UUID> touchedSince(Reading before, Mark mark) {
        long last = before.mark().position();
        if (mark.position() == last) {
            return Set.of();
        }
        if (mark.position() - last <= before.lastEvents().size()) {
            return log.streamsBetween(last, mark.position());
        }
        List<UUID> streams = new ArrayList<>(before.lastEvents().keySet());
        streams.add(before.season().state().id());
        return log.changedAfter(last, streams);
    }

    private @Nullable CompetitionState fold(UUID id, @Nullable CompetitionState known, long position) {
        CompetitionState state = known;
        for (Logged logged : log.withPositions(id, known == null ? 0 : known.version(), Integer.MAX_VALUE)) {
            if (logged.position() > position) {
                break;
            }
            state = CompetitionStreamType.COMPETITION.fold(state, logged.event());
        }
        return state;
    }

    /** @param differs whether a game that the other reading has is to be folded again */
    private Reading read(CompetitionState state, Mark mark, @Nullable Reading other, Predicate<UUID> differs) {
        Map<UUID, Outcome> outcomes = new HashMap<>();
        Map<UUID, Long> lastEvents = new HashMap<>();
        List<UUID> wanted = new ArrayList<>();
        state.links().map(CompetitionEvent.GameLinked::game).forEach(game -> {
            Long last = other == null || differs.test(game)
                    ? null
                    : other.lastEvents().get(game);
            if (other != null && last != null) {
                outcomes.put(game, other.season().facts().outcomeOf(game));
                lastEvents.put(game, last);
            } else {
                wanted.add(game);
            }
        });
        for (int first = 0; first < wanted.size(); first += GAMES_AT_ONCE) {
            foldGames(
                    wanted.subList(first, Math.min(wanted.size(), first + GAMES_AT_ONCE)),
                    mark.position(),
                    outcomes,
                    lastEvents);
        }
        Map<UUID, UUID> heirs = other != null && other.mark().merges() == mark.merges()
                ? other.season().facts().heirs()
                : players.heirs();
        Facts facts = new Facts(state, outcomes, heirs);
        Season season = other != null && other.mark().position() <= mark.position()
                ? other.season().after(facts)
                : new Season(facts);
        return new Reading(season, mark, lastEvents);
    }

    /** A game that cannot be folded counts for nothing, as it does on the boards. */
    private void foldGames(List<UUID> games, long position, Map<UUID, Outcome> outcomes, Map<UUID, Long> lastEvents) {
        Iterator<Logged> events = log.ofEach(games);
        for (Logged next = events.hasNext() ? events.next() : null; next != null; ) {
            UUID game = next.event().game();
            Scorecard card = null;
            boolean broken = false;
            for (; next != null && next.event().game().equals(game); next = events.hasNext() ? events.next() : null) {
                if (next.position() <= position) {
                    lastEvents.put(game, next.position());
                    try {
                        card = broken ? null : Scorecard.fold(card, next.event());
                    } catch (Refusal unreadable) {
                        broken = true;
                    }
                }
            }
            outcomes.put(game, broken || card == null ? Outcome.lost(game) : outcomeOf(card));
        }
    }
}
