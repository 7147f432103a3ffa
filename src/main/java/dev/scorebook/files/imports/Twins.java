package dev.scorebook.files.imports;

import dev.scorebook.club.players.Player;
import dev.scorebook.query.results.PlayerDays;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The games that a merge would leave one player with twice, as when a sheet was imported again with a name corrected. */
@Component
public record Twins(PlayerDays nights, StoredRows store) {

    /**
     * @param game the one to void
     * @param kept the same game under the other name
     */
    public record Twin(UUID game, UUID kept, String kind, LocalDate date, int score) {}

    private record Result(String kind, LocalDate day, int score) {
        static Result of(PlayerDays.Seat seat) {
            return new Result(seat.kind(), seat.night().day(), seat.score());
        }
    }

    /** Of two equal scores: unless their moves differ. */
    static boolean mayBeOneGame(String notation, PlayerDays.Seat seat) {
        Rules rules = Kinds.named(seat.kind());
        return notation.equals(seat.notation()) || rules.isTotal(notation) || rules.isTotal(seat.notation());
    }

    /** Only kinds that are kept on sheets can be entered twice. */
    List<Twin> of(Player mistyped, Player meant) {
        if (mistyped.id().equals(meant.id())) {
            return List.of();
        }
        nights.catchUp();
        Map<Result, List<PlayerDays.Seat>> theirs = nights.of(meant).stream()
                .filter(seat -> Kinds.named(seat.kind()).scoresheet().isPresent())
                .collect(Collectors.groupingBy(Result::of, Collectors.toCollection(ArrayList::new)));
        List<List<PlayerDays.Seat>> pairs = new ArrayList<>();
        for (PlayerDays.Seat seat : nights.of(mistyped)) {
            List<PlayerDays.Seat> equal = theirs.getOrDefault(Result.of(seat), new ArrayList<>());
            equal.stream().filter(other -> areTwins(seat, other)).findFirst().ifPresent(other -> {
                equal.remove(other);
                pairs.add(List.of(seat, other));
            });
        }
        Map<UUID, StoredRows.Stored> stored = store.games(
                pairs.stream().flatMap(List::stream).map(PlayerDays.Seat::game).toList());
        // The one that tells least goes: never one with other players' results that its twin lacks.
        Comparator<PlayerDays.Seat> worth = Comparator.comparing(
                        (PlayerDays.Seat seat) -> !seat.opponents().isEmpty())
                .thenComparing(
                        seat -> !Objects.requireNonNull(stored.get(seat.game())).imported())
                .thenComparing(seat -> seat.group() != null)
                .thenComparing(seat -> !Kinds.named(seat.kind()).isTotal(seat.notation()));
        return pairs.stream()
                .map(pair -> pair.stream().sorted(worth).toList())
                .map(pair -> new Twin(
                        pair.get(0).game(),
                        pair.get(1).game(),
                        pair.get(0).kind(),
                        pair.get(0).night().day(),
                        pair.get(0).score()))
                .toList();
    }

    private static boolean areTwins(PlayerDays.Seat one, PlayerDays.Seat other) {
        return mayBeOneGame(one.notation(), other)
                && (one.opponents().isEmpty()
                        || other.opponents().isEmpty()
                        || one.opponents().equals(other.opponents()));
    }
}
