package dev.scorebook.cli;

import dev.scorebook.game.Status;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game scored with no server and nothing stored: the API's shape, without ids or players. */
record Scoring(String kind, Status status, @Nullable Integer next, List<Integer> winners, List<Seat> seats) {

    record Seat(int score, int result, Object sheet) {}

    static Scoring of(Table table, String notation) {
        Instant now = Instant.now();
        Play begun = table.begin(now);
        begun.deal(Dealer.ABSENT);
        Play play = table.after(begun, Call.of(notation), now);
        return new Scoring(
                table.rules().kind(),
                play.finished() ? Status.FINISHED : Status.PLAYING,
                play.finished() ? null : play.next().getAsInt(),
                play.finished() ? play.winners() : List.of(),
                IntStream.range(0, play.seats())
                        .mapToObj(seat -> new Seat(play.score(seat), play.result(seat), play.sheet(seat)))
                        .toList());
    }

    List<String> lines(Output out) {
        List<Sheets.Seat> named = IntStream.range(0, seats.size())
                .mapToObj(seat -> new Sheets.Seat(
                        seats.size() == 1 ? "" : out.say("Seat {0}", "{0}번 자리", seat),
                        seats.get(seat).score(),
                        seats.get(seat).result(),
                        seats.get(seat).sheet()))
                .toList();
        return Sheets.lines(kind, named, status, next, winners, out);
    }

    String line(Output out) {
        return seats.stream()
                        .map(seat -> String.valueOf(
                                status == Status.FINISHED && seats.size() > 1 ? seat.result() : seat.score()))
                        .collect(Collectors.joining(" "))
                + (status == Status.FINISHED ? "" : out.say(" (unfinished)", " (진행 중)"));
    }
}
