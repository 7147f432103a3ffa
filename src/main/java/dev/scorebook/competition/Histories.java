package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Season;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.Scorecard;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.referee.audit.Narrator;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.StreamTypes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads from the log what has happened to a competition and its games. Only a game with a past of its own is folded. */
@Component
record Histories(JdbcClient jdbc, EventLog log, Audits audits) {
    private static final int GAMES_AT_ONCE = 200;
    private static final String LAST_EVENTS = """
            select id, last.position, last.seq, last.type, last.at, last.by, exists (
                select from events where game = id and type in ('DisputeOpened', 'GameVoided', 'GameAbandoned', 'MoveUndone'))
            from unnest(?::uuid[]) id, lateral (select * from events where game = id order by seq desc limit 1) last""";

    /**
     * In the order of the log.
     *
     * @param today null for a competition whose record is broken, which is then told without its games
     */
    List<Deed> of(UUID id, @Nullable Season today) {
        List<Deed> all = own(id, today);
        if (today == null) {
            return all;
        }
        all.addAll(ofGames(all, today));
        all.sort(Comparator.comparingLong(deed -> deed.stamp().position()));

        List<Deed> deeds = new ArrayList<>();
        Map<UUID, Outcome> latest = new HashMap<>();
        Map<UUID, CompetitionEvent.GameLinked> linked = new HashMap<>();
        for (Deed deed : all) {
            CompetitionEvent event = deed instanceof Deed.Own own ? own.event() : null;
            if (deed instanceof Deed.InGame inGame) {
                latest.put(deed.stamp().stream(), inGame.game());
                CompetitionEvent.GameLinked link = linked.get(deed.stamp().stream());
                if (link != null) {
                    deeds.add(inGame.under(link));
                }
            } else if (event instanceof CompetitionEvent.GameLinked link) {
                linked.put(link.game(), link);
                deeds.add(new Deed.Own(deed.stamp(), link, latest.computeIfAbsent(link.game(), Outcome::lost)));
            } else {
                if (event instanceof CompetitionEvent.GameUnlinked unlinked) {
                    linked.remove(unlinked.game());
                }
                deeds.add(deed);
            }
        }
        return deeds;
    }

    private List<Deed> own(UUID id, @Nullable Season today) {
        List<Deed> deeds = new ArrayList<>();
        CompetitionState state = null;
        boolean readable = true;
        for (Logged logged : log.withPositions(
                id, 0, today == null ? Integer.MAX_VALUE : today.state().version())) {
            try {
                // A season that stands has been folded from these very events.
                state = today == null && readable
                        ? CompetitionStreamType.COMPETITION.fold(state, logged.event())
                        : null;
            } catch (Refusal broken) {
                readable = false;
            }
            deeds.add(new Deed.Own(Deed.Stamp.of(logged), readable ? (CompetitionEvent) payload(logged) : null, null));
        }
        return deeds;
    }

    private List<Deed> ofGames(List<Deed> own, Season today) {
        Set<UUID> games = new HashSet<>();
        for (Deed deed : own) {
            if (((Deed.Own) deed).event() instanceof CompetitionEvent.GameLinked link) {
                games.add(link.game());
            }
        }
        List<Deed> deeds = new ArrayList<>();
        List<UUID> eventful = new ArrayList<>();
        jdbc.sql(LAST_EVENTS).param(games.toArray(UUID[]::new)).query(row -> {
            UUID game = row.getObject(1, UUID.class);
            Outcome outcome = today.facts().outcomes().get(game);
            if (outcome == null || row.getBoolean(7)) {
                eventful.add(game);
            } else if (outcome.finished()) {
                Deed.Stamp last = new Deed.Stamp(
                        row.getLong(2),
                        game,
                        row.getInt(3),
                        row.getString(4),
                        row.getString(5),
                        row.getObject(6, UUID.class));
                deeds.add(new Deed.InGame(last, null, outcome, null, false, null, null));
            }
        });
        Narrator<Scorecard> narrator = audits.gameNarrator();
        for (int first = 0; first < eventful.size(); first += GAMES_AT_ONCE) {
            fold(eventful.subList(first, Math.min(eventful.size(), first + GAMES_AT_ONCE)), narrator, deeds);
        }
        return deeds;
    }

    /** A game that cannot be folded is told up to there. */
    private void fold(List<UUID> games, Narrator<Scorecard> narrator, List<Deed> deeds) {
        Scorecard card = null;
        for (Iterator<Logged> events = log.ofEach(games); events.hasNext(); ) {
            Logged logged = events.next();
            Scorecard before = card != null && card.id().equals(logged.event().game()) ? card : null;
            try {
                card = Scorecard.fold(before, logged.event());
            } catch (Refusal unreadable) {
                card = null;
                continue;
            }
            Object event = payload(logged);
            boolean told = event instanceof GameEvent
                    && before != null
                    && (!(event instanceof GameEvent.MoveUndone)
                            || before.play().finished());
            if (told || card.play().finished()) {
                Deed.Stamp stamp = Deed.Stamp.of(logged);
                boolean atOnce = event instanceof GameEvent.DisputeRuled
                        && deeds.get(deeds.size() - 1).stamp().isWrittenWith(stamp);
                if (atOnce) {
                    // Nobody disputed anything.
                    deeds.remove(deeds.size() - 1);
                }
                Phrase words = told ? Audits.tell(narrator, logged.event(), event, before, card) : null;
                deeds.add(new Deed.InGame(
                        stamp,
                        null,
                        Seasons.outcomeOf(card),
                        before == null ? null : Seasons.outcomeOf(before),
                        atOnce,
                        words,
                        narrator.reason(event)));
            }
        }
    }

    private static Object payload(Logged logged) {
        return StreamTypes.FORMAT.read(logged.event().type(), logged.event().data());
    }
}
