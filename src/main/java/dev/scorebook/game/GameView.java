package dev.scorebook.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.club.players.Player;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Play;
import dev.scorebook.store.events.EventFormat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game as the API shows it.
 *
 * @param next the seat to move; null unless playing
 * @param competition the fixture that it is part of
 */
public record GameView(
        UUID id,
        String kind,
        Status status,
        int version,
        Instant playedAt,
        JsonNode options,
        @Nullable Integer next,
        List<Integer> winners,
        boolean disputed,
        @Nullable UUID group,
        List<Seat> seats,
        GameLinks.@Nullable Link competition) {

    /**
     * @param result the number that a player would quote
     * @param sheet the kind's own record, or its JSON
     * @param enteredBy who else recorded this seat's moves. The server leaves out referees, whose job that is
     */
    public record Seat(Player.Tag player, int score, int result, Object sheet, List<Player.Tag> enteredBy) {}

    public static GameView of(Scorecard card, Function<UUID, Player.Tag> tags) {
        Play play = card.play();
        Status status = card.status();
        List<Seat> seats = new ArrayList<>();
        for (int seat = 0; seat < play.seats(); seat++) {
            List<UUID> scorers = card.scorersFor(seat);
            seats.add(new Seat(
                    tags.apply(card.players().get(seat)),
                    play.score(seat),
                    play.result(seat),
                    play.sheet(seat),
                    scorers.isEmpty() ? List.of() : scorers.stream().map(tags).toList()));
        }
        return new GameView(
                card.id(),
                card.rules().kind(),
                status,
                card.version(),
                card.filing().playedAt(),
                EventFormat.tree(card.table().setup()),
                status == Status.PLAYING ? play.next().getAsInt() : null,
                status == Status.FINISHED ? play.winners() : List.of(),
                card.standing().disputed(),
                card.filing().group(),
                List.copyOf(seats),
                null);
    }

    public GameView withSeats(List<Seat> others) {
        return new GameView(
                id, kind, status, version, playedAt, options, next, winners, disputed, group, others, competition);
    }

    public GameView partOf(GameLinks.@Nullable Link link) {
        return new GameView(id, kind, status, version, playedAt, options, next, winners, disputed, group, seats, link);
    }

    /** How many sides its seats play for, where they play as partners. */
    public OptionalInt sides() {
        JsonNode sides = options.path(Kinds.named(kind).sidesOption());
        return sides.isInt() ? OptionalInt.of(sides.asInt()) : OptionalInt.empty();
    }

    public List<Integer> scores() {
        return seats.stream().map(Seat::score).toList();
    }

    public List<Integer> results() {
        return seats.stream().map(Seat::result).toList();
    }
}
