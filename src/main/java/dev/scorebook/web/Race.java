package dev.scorebook.web;

import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamTypes;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game as a chart.
 *
 * @param moves the numbers of those that are drawn, from 0 for the start. A long game is thinned out
 * @param ruled for each of them, the mover's score if a ruling brought it or took out what followed it
 */
public record Race(List<Integer> moves, List<Seat> seats, List<@Nullable Integer> ruled) {
    private static final int MOST_DRAWN = 500;

    public record Seat(String label, List<Integer> values) {}

    /** @param events the game's own, which are read only if it has had a ruling */
    static Race of(Scorecard card, GameView game, Supplier<Iterable<StoredEvent>> events) {
        List<Timeline.Step> steps = card.timeline().moves();
        Set<Integer> marked = card.standing().lastRuling() == 0 ? Set.of() : ruledOn(steps, events.get());
        int every = 1 + steps.size() / MOST_DRAWN;
        List<Integer> moves = IntStream.rangeClosed(0, steps.size())
                .filter(move -> move % every == 0 || move == steps.size() || marked.contains(move))
                .boxed()
                .toList();
        IntFunction<Play> after =
                move -> move == 0 ? steps.get(0).before() : steps.get(move - 1).after();
        return new Race(
                moves,
                IntStream.range(0, game.seats().size())
                        .mapToObj(seat -> new Seat(
                                game.seats().get(seat).player().name(),
                                moves.stream()
                                        .map(move -> after.apply(move).score(seat))
                                        .toList()))
                        .toList(),
                moves.stream()
                        .<@Nullable Integer>map(move -> marked.contains(move)
                                ? Integer.valueOf(after.apply(move)
                                        .score(steps.get(Math.max(0, move - 1))
                                                .move()
                                                .seat()))
                                : null)
                        .toList());
    }

    private static Set<Integer> ruledOn(List<Timeline.Step> steps, Iterable<StoredEvent> events) {
        Set<Integer> marked = new HashSet<>();
        NavigableMap<Integer, Integer> byEvent = new TreeMap<>(Map.of(0, 0));
        for (int move = 1; move <= steps.size(); move++) {
            MoveId id = steps.get(move - 1).id();
            if (id.part() > 0) {
                marked.add(move);
            } else {
                byEvent.put(id.event(), move);
            }
        }
        for (StoredEvent event : events) {
            if (event.type().equals(StreamTypes.FORMAT.nameOf(GameEvent.DisputeRuled.class))
                    && StreamTypes.FORMAT.read(event.type(), event.data()) instanceof GameEvent.DisputeRuled ruled) {
                for (GameEvent.Change change : ruled.changes()) {
                    MoveId removed = change.moves().isEmpty() ? change.move() : null;
                    if (removed != null && removed.part() == 0) {
                        marked.add(byEvent.floorEntry(removed.event()).getValue());
                    }
                }
            }
        }
        return marked;
    }
}
