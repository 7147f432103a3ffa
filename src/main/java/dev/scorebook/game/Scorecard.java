package dev.scorebook.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventFormat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game's events folded through its rules. The aggregate, every read and every projection use this one fold, so they
 * cannot disagree.
 *
 * @param bytes of its events' data
 */
public record Scorecard(
        UUID id,
        int version,
        Table table,
        Filing filing,
        Timeline timeline,
        Standing standing,
        Provenance provenance,
        long bytes) {
    public static final Phrase NOUN = Phrase.of("game", "게임");
    public static final int MOST_BYTES = 8 << 20;

    /** Whose game it is, when it was played, and which game launched it. */
    public record Filing(
            List<UUID> players,
            Instant playedAt,
            @Nullable UUID parent,
            @Nullable UUID group) {
        Filing corrected(
                List<GameEvent.Reseating> seats, @Nullable Instant date, GameEvent.@Nullable Regrouping regrouped) {
            List<UUID> seated = new ArrayList<>(players);
            seats.forEach(seat -> seated.set(seat.seat(), seat.player()));
            return new Filing(
                    List.copyOf(seated),
                    Objects.requireNonNullElse(date, playedAt),
                    parent,
                    regrouped != null ? regrouped.group() : group);
        }
    }

    /** @param events a game's first events, in order */
    public static Scorecard of(List<StoredEvent> events) {
        return GameStreamType.GAME.fold(events);
    }

    /** Refuses an event that cannot follow, which only a change behind the server's back can bring about. */
    public static Scorecard fold(@Nullable Scorecard before, StoredEvent event) {
        return GameStreamType.GAME.fold(before, event);
    }

    static Scorecard started(StoredEvent event, GameEvent.GameStarted started) {
        Rules rules = Kinds.named(started.kind(), started.rules());
        Table table = new Table(
                rules,
                EventFormat.value(started.options(), rules.setupType()),
                started.players().size());
        return new Scorecard(
                event.game(),
                1,
                table,
                new Filing(
                        List.copyOf(started.players()),
                        Objects.requireNonNull(started.playedAt()),
                        started.parent(),
                        started.group()),
                Timeline.from(table.begin(event.time())),
                Standing.CLEAN,
                Provenance.of(started.source() != null, table.seats()),
                sizeOf(event));
    }

    Scorecard after(StoredEvent event, Object payload) {
        if (payload instanceof Move move) {
            Timeline longer = timeline.then(new MoveId(event.seq(), 0), move, event.time());
            return then(
                    event,
                    filing,
                    keepsEveryMove() || rules().allowsCorrections() ? longer : longer.forgettingLast(),
                    standing,
                    provenance.after(move, event, timeline, longer));
        }
        if (payload instanceof GameEvent.MoveUndone undone) {
            return then(event, filing, timeline.undo(undone.move()), standing, provenance);
        }
        if (payload instanceof GameEvent.GameAbandoned) {
            return then(event, standing.abandon());
        }
        if (payload instanceof GameEvent.DisputeOpened opened) {
            return then(event, standing.open(opened, event));
        }
        if (payload instanceof GameEvent.DisputeRuled ruled) {
            Timeline amended = ruled.changes().isEmpty()
                    ? timeline
                    : timeline.amend(
                            ruled.changes().stream()
                                    .map(GameEvent.Change::amendment)
                                    .toList(),
                            event.seq(),
                            event.time());
            return then(
                    event,
                    filing.corrected(ruled.seats(), ruled.playedAt(), ruled.regrouped()),
                    amended,
                    standing.decide(ruled, event),
                    play().finished() && !amended.now().finished() ? provenance.reopen() : provenance);
        }
        if (payload instanceof GameEvent.GameVoided) {
            return then(event, standing.makeVoid());
        }
        throw new IllegalArgumentException(event.type() + " cannot follow the start");
    }

    private Scorecard then(StoredEvent event, Standing nextStanding) {
        return then(event, filing, timeline, nextStanding, provenance);
    }

    private Scorecard then(
            StoredEvent event,
            Filing nextFiling,
            Timeline nextTimeline,
            Standing nextStanding,
            Provenance nextProvenance) {
        return new Scorecard(
                id,
                version + 1,
                table,
                nextFiling,
                nextTimeline,
                nextStanding,
                status() == Status.PLAYING ? nextProvenance : nextProvenance.afterAnEnd(),
                bytes + sizeOf(event));
    }

    private static int sizeOf(StoredEvent event) {
        return event.data().getBytes(UTF_8).length;
    }

    /** The first release let a game grow past the limit. Its later moves are scored, and then not kept in memory. */
    public boolean keepsEveryMove() {
        return bytes <= MOST_BYTES;
    }

    /** The game after only its first few moves that count. */
    public Scorecard upTo(int moves) {
        return new Scorecard(id, version, table, filing, timeline.upTo(moves), Standing.CLEAN, provenance, bytes);
    }

    public Play play() {
        return timeline.now();
    }

    public Rules rules() {
        return table.rules();
    }

    public List<UUID> players() {
        return filing.players();
    }

    /** The one player who, besides referees, may see it. Null for a game that is not personal. */
    public @Nullable UUID onlyFor() {
        return provenance.personal() ? players().get(0) : null;
    }

    /** Whether it is, or ever was, finished, abandoned or void. */
    public boolean hasEverEnded() {
        return provenance.hadEnded() || status() != Status.PLAYING;
    }

    /** Who else recorded the seat's moves, whatever their role. */
    public List<UUID> scorersFor(int seat) {
        List<UUID> others = new ArrayList<>(provenance.scorers().get(seat));
        others.remove(players().get(seat));
        Collections.sort(others);
        return List.copyOf(others);
    }

    public Status status() {
        if (standing.voided()) {
            return Status.VOID;
        }
        if (play().finished()) {
            return Status.FINISHED;
        }
        return standing.abandoned() ? Status.ABANDONED : Status.PLAYING;
    }
}
