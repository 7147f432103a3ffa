package dev.scorebook.cli;

import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A whole game in a terminal: the kind's own sheet, and then how the game stands. */
public final class Sheets {

    /** @param name empty for a lone seat that nobody is named for */
    public record Seat(String name, int score, int result, Object sheet) {
        public Seat(String name, int score, Object sheet) {
            this(name, score, score, sheet);
        }

        public <T> T sheet(Class<T> type) {
            return type.isInstance(sheet) ? type.cast(sheet) : Json.convert(sheet, type);
        }
    }

    private Sheets() {}

    public static List<Seat> seats(GameView game) {
        return game.seats().stream()
                .map(seat -> new Seat(seat.player().name(), seat.score(), seat.result(), seat.sheet()))
                .toList();
    }

    public static List<String> lines(GameView game, Output out) {
        List<String> lines = lines(game.kind(), seats(game), game.status(), game.next(), game.winners(), out);
        if (game.disputed()) {
            lines.add(out.say("A dispute is open on this game.", "이 게임에는 처리되지 않은 이의가 있습니다."));
        }
        return lines;
    }

    static List<String> lines(
            String kind, List<Seat> seats, Status status, @Nullable Integer next, List<Integer> winners, Output out) {
        List<String> lines = new ArrayList<>(KindView.of(kind).draw(seats, out));
        String names = winners.stream().map(seat -> seats.get(seat).name()).collect(Collectors.joining(", "));
        if (next != null) {
            lines.add(
                    seats.size() == 1
                            ? out.say("Not finished yet.", "아직 끝나지 않았습니다.")
                            : out.say("Next: {0}", "다음 차례: {0}", seats.get(next).name()));
        } else if (status != Status.FINISHED) {
            lines.add(out.say("This game is {0}.", "게임 상태: {0}", status.title()));
        } else if (seats.size() > 1) {
            long sides = IntStream.range(0, seats.size())
                    .map(seat -> Json.mapper()
                            .valueToTree(seats.get(seat).sheet())
                            .path("side")
                            .asInt(seat))
                    .distinct()
                    .count();
            // As it is said: the winner's first. Where the results are the scores, the sheet has them already.
            String said = seats.stream().allMatch(seat -> seat.result() == seat.score())
                    ? names
                    : seats.stream()
                            .limit(sides)
                            .map(Seat::result)
                            .sorted(Comparator.reverseOrder())
                            .map(String::valueOf)
                            .collect(Collectors.joining("–", names + ", ", ""));
            lines.add(
                    winners.size() == seats.size() / sides
                            ? out.say("Winner: {0}", "승자: {0}", said)
                            : out.say("Tie: {0}", "공동 1위: {0}", said));
        }
        return lines;
    }
}
