package dev.scorebook.disputes;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.game.GameEvents;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Chain;
import dev.scorebook.store.EventLog;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks games' chains, and tells their stories. */
@Component
public final class Audits {

    /** @param brokenAt the first bad {@code seq} */
    public record Audit(
            boolean intact,
            @Nullable Integer brokenAt,
            @Nullable String cause,
            List<Entry> entries) {}

    /** The scores are null before the start, and from an event that cannot be scored onwards. */
    public record Entry(
            int seq,
            String type,
            String at,
            Player.Tag by,
            String what,
            @Nullable String reason,
            @Nullable List<Integer> scoresBefore,
            @Nullable List<Integer> scoresAfter) {}

    /** One game's chain. The place and the cause are null if it is intact. */
    public record Finding(
            UUID game, @Nullable Integer brokenAt, @Nullable String cause) {}

    private record Folded(Object event, @Nullable Scorecard before, Scorecard after) {}

    private final Games games;
    private final EventLog log;
    private final Players players;
    private final SigningKey key;
    private final ZoneId zone;
    private final Groups groups;

    Audits(Games games, EventLog log, Players players, SigningKey key, Clock clock, Groups groups) {
        this.groups = groups;
        this.games = games;
        this.log = log;
        this.players = players;
        this.key = key;
        this.zone = clock.getZone();
    }

    public Audit of(UUID game, Language language) {
        List<StoredEvent> events = games.events(game);
        List<Folded> story = foldAsFarAsPossible(events);
        Function<UUID, Player.Tag> tags = players.tags(Stream.concat(
                        events.stream().map(StoredEvent::by),
                        story.stream().flatMap(step -> step.after().players().stream()))
                .toList());
        Narrator narrator = new Narrator(tags, groups.all(), zone);
        List<Entry> entries = IntStream.range(0, events.size())
                .mapToObj(index -> {
                    StoredEvent event = events.get(index);
                    if (index >= story.size()) {
                        return new Entry(
                                event.seq(),
                                event.type(),
                                event.at(),
                                tags.apply(event.by()),
                                Phrase.of("cannot be scored", "채점할 수 없음").in(language),
                                null,
                                null,
                                null);
                    }
                    Folded step = story.get(index);
                    return new Entry(
                            event.seq(),
                            event.type(),
                            event.at(),
                            tags.apply(event.by()),
                            tell(narrator, step, event).in(language),
                            Narrator.reason(step.event()),
                            step.before() == null ? null : step.before().play().scores(),
                            step.after().play().scores());
                })
                .toList();
        Finding finding = check(events, language);
        return new Audit(finding.brokenAt() == null, finding.brokenAt(), finding.cause(), entries);
    }

    /** Every game, in order of id. The games are found in the events, because a projection could leave one out. */
    Page<Finding> all(Paging paging, Language language) {
        return paging.page(
                        log.gamesAfter(paging.after(UUID::fromString), paging.size() + 1),
                        events -> events.get(0).game())
                .map(events -> check(events, language));
    }

    private Finding check(List<StoredEvent> events, Language language) {
        UUID game = events.get(0).game();
        return Chain.firstBreak(events, key)
                .map(broken -> new Finding(game, broken.seq(), broken.cause().in(language)))
                .orElseGet(() -> new Finding(game, null, null));
    }

    /** A changed event can be one that scores and yet makes no sense, and the trail is most needed then. */
    private static Phrase tell(Narrator narrator, Folded step, StoredEvent event) {
        try {
            return narrator.tell(step.event(), step.before(), step.after());
        } catch (NoSuchElementException nonsense) {
            return Phrase.plain(event.type());
        }
    }

    private static List<Folded> foldAsFarAsPossible(List<StoredEvent> events) {
        List<Folded> story = new ArrayList<>();
        Scorecard card = null;
        for (StoredEvent event : events) {
            Scorecard before = card;
            try {
                card = Scorecard.fold(before, event);
            } catch (Refusal broken) {
                break;
            }
            story.add(new Folded(GameEvents.FORMAT.read(event.type(), event.data()), before, card));
        }
        return story;
    }
}
