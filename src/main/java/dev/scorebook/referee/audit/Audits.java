package dev.scorebook.referee.audit;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.Chain;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.StreamType;
import dev.scorebook.store.events.StreamTypes;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks streams' chains, and tells their stories. */
@Component
public final class Audits {

    /** @param brokenAt the first bad {@code seq} */
    public record Audit(
            boolean intact,
            @Nullable Integer brokenAt,
            @Nullable String cause,
            List<Entry> entries) {}

    /** The scores are null before the start, and from an event that cannot be scored onwards. */
    @Schema(name = "AuditEntry")
    public record Entry(
            int seq,
            String type,
            String at,
            Player.Tag by,
            String what,
            @Nullable String reason,
            @Nullable List<Integer> scoresBefore,
            @Nullable List<Integer> scoresAfter) {}

    /**
     * One stream's chain. The place and the cause are null if it is intact.
     *
     * @param game the stream's id
     * @param stream its type, such as {@code game}
     */
    public record Finding(
            UUID game,
            String stream,
            @Nullable Integer brokenAt,
            @Nullable String cause) {}

    private final StreamReader streams;
    private final EventLog log;
    private final Players players;
    private final SigningKey key;
    private final Clock clock;
    private final Groups groups;

    Audits(StreamReader streams, EventLog log, Players players, SigningKey key, Clock clock, Groups groups) {
        this.groups = groups;
        this.streams = streams;
        this.log = log;
        this.players = players;
        this.key = key;
        this.clock = clock;
    }

    public Audit ofGame(UUID game, Language language) {
        return of(GameStreamType.GAME, game, gameNarrator(), language);
    }

    public Narrator<Scorecard> gameNarrator() {
        return new GameNarrator(this::tag, groups.all(), clock.getZone());
    }

    /** The chain alone, for a stream whose story is told in another way. */
    public Finding check(StreamType<?> type, UUID id, Language language) {
        return check(streams.events(type, id), language);
    }

    private Finding check(Iterable<StoredEvent> events, Language language) {
        return finding(new Chain.Checked(events.iterator().next(), Chain.firstBreak(events, key)), language);
    }

    public <S> Audit of(StreamType<S> type, UUID id, Narrator<S> narrator, Language language) {
        Iterable<StoredEvent> events = streams.events(type, id);
        List<Entry> entries = new ArrayList<>();
        S before = null;
        for (StoredEvent event : events) {
            S after = entries.isEmpty() || before != null ? foldOrNull(type, before, event) : null;
            if (after == null) {
                String unread = Phrase.of("cannot be scored", "채점할 수 없음").in(language);
                entries.add(
                        new Entry(event.seq(), event.type(), event.at(), tag(event.by()), unread, null, null, null));
                before = null;
                continue;
            }
            Object payload = StreamTypes.FORMAT.read(event.type(), event.data());
            entries.add(new Entry(
                    event.seq(),
                    event.type(),
                    event.at(),
                    tag(event.by()),
                    tell(narrator, event, payload, before, after).in(language),
                    narrator.reason(payload),
                    before == null ? null : narrator.scores(before),
                    narrator.scores(after)));
            before = after;
        }
        Finding finding = check(events, language);
        return new Audit(finding.brokenAt() == null, finding.brokenAt(), finding.cause(), entries);
    }

    /** Every stream, in order of id. They are found in the events, because a projection could leave one out. */
    Page<Finding> all(Paging paging, Language language) {
        List<Finding> found = new ArrayList<>();
        int wanted = paging.size() + 1;
        Chain.checkEach(
                log.ofStreamsAfter(paging.after(UUID::fromString)),
                key,
                checked -> found.add(finding(checked, language)) && found.size() < wanted);
        return paging.page(found, Finding::game);
    }

    private static Finding finding(Chain.Checked checked, Language language) {
        UUID id = checked.first().game();
        String type = StreamTypes.nounOf(checked.first()).en();
        return checked.broken()
                .map(broken ->
                        new Finding(id, type, broken.seq(), broken.cause().in(language)))
                .orElseGet(() -> new Finding(id, type, null, null));
    }

    private static <S> @Nullable S foldOrNull(StreamType<S> type, @Nullable S before, StoredEvent event) {
        try {
            return type.fold(before, event);
        } catch (Refusal broken) {
            return null;
        }
    }

    private Player.Tag tag(UUID player) {
        return players.tags(List.of(player)).apply(player);
    }

    /** A changed event can be one that folds and yet makes no sense, and the trail is most needed then. */
    public static <S> Phrase tell(
            Narrator<S> narrator, StoredEvent event, Object payload, @Nullable S before, S after) {
        try {
            return narrator.tell(payload, before, after);
        } catch (NoSuchElementException nonsense) {
            return Phrase.plain(event.type());
        }
    }
}
