package dev.scorebook.files.imports.layout;

import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Joins a log's visits into legs. A leg ends at its finish, so one wrong visit would shift all later legs: it refuses
 * the file, where a wrong row of any other layout is only invalid.
 */
final class VisitLog {
    private final List<Draft> visits;
    private final ImportOptions options;
    private final Notes notes;
    private final boolean oneLegAGame;
    private int next;

    private VisitLog(List<Draft> visits, ImportOptions options, Notes notes) {
        this.visits = visits;
        this.options = options;
        this.notes = notes;
        this.oneLegAGame = options.rules().isOneLeg(options.gameOptions());
    }

    static List<Draft> legs(List<Draft> visits, ImportOptions options, Notes notes) {
        VisitLog log = new VisitLog(visits, options, notes);
        List<Draft> legs = new ArrayList<>();
        while (log.next < visits.size()) {
            legs.add(log.leg());
        }
        if (!legs.isEmpty() && legs.stream().noneMatch(leg -> FileNotation.isGame(leg, options))) {
            throw Advice.START.refusing(
                    options, "its rows were read as visits, and they finish no leg", "한 줄을 한 라운드로 읽었는데 끝나는 레그가 없습니다");
        }
        return legs;
    }

    /** One that the log leaves unfinished comes out as that, and is then invalid like any such game. */
    private Draft leg() {
        Draft first = visits.get(next);
        List<String> seats = seats();
        List<String> moves = new ArrayList<>();
        Draft visit = first;
        try {
            Table table = WrittenGame.of("", seats.size(), options).table();
            Play play = table.begin(Instant.EPOCH);
            while (!play.finished() && next < visits.size() && together(first, visits.get(next))) {
                visit = visits.get(next++);
                String due = seats.get(play.next().getAsInt());
                if (!key(visit.player()).equals(key(due))) {
                    throw Refusal.illegalMove(
                            "it is the turn of {0}, not of {1}",
                            "{1} 선수가 아니라 {0} 선수의 차례입니다", Phrase.quote(due), Phrase.quote(visit.player()));
                }
                play = after(visit, table, play, moves);
            }
            if (oneLegAGame
                    && !first.game().isEmpty()
                    && next < visits.size()
                    && visits.get(next).game().equals(first.game())
                    && together(first, visits.get(next))
                    && seats().stream()
                            .map(VisitLog::key)
                            .allMatch(seats.stream().map(VisitLog::key).toList()::contains)
                    && visits.stream().anyMatch(other -> !other.game().equals(first.game()))) {
                throw Refusal.illegalMove(
                        "this finishes the leg, and the log goes on with it", "여기서 레그가 끝나는데 같은 레그의 기록이 이어집니다");
            }
        } catch (Refusal refusal) {
            throw Advice.START.refusing(
                    options,
                    "its rows were read as visits, and line {0} does not fit: {1}",
                    "한 줄을 한 라운드로 읽었는데 {0}번째 줄이 맞지 않습니다: {1}",
                    visit.origin().shown(),
                    refusal.detail());
        }
        return new Draft(
                first.origin(),
                seats.get(0),
                "",
                seats.subList(1, seats.size()),
                first.date(),
                "",
                String.join(" ", moves),
                null,
                null,
                null,
                Draft.Slot.WHOLE_ROW);
    }

    /** Everyone who throws before the first thrower is up again. */
    private List<String> seats() {
        Map<String, String> seats = new LinkedHashMap<>();
        int at = next;
        while (at < visits.size()
                && seats.size() <= Rules.MOST_SEATS
                && together(visits.get(next), visits.get(at))
                && seats.putIfAbsent(
                                key(visits.get(at).player()), visits.get(at).player())
                        == null) {
            at++;
        }
        return List.copyOf(seats.values());
    }

    /** A date with a time differs from visit to visit, and may pass midnight within a leg. */
    private boolean together(Draft first, Draft other) {
        return (other.date().isEmpty()
                        || other.date().contains(":")
                        || other.date().equals(first.date()))
                && (!oneLegAGame || other.game().isEmpty() || other.game().equals(first.game()));
    }

    private Play after(Draft visit, Table table, Play before, List<String> moves) {
        if (visit.fault() != null) {
            throw visit.fault();
        }
        int seat = before.next().getAsInt();
        Play play = before;
        for (String word : options.scoresheet().movesOf(visit.notation(), before.score(seat))) {
            Move move = table.read(play, Call.of(word), Instant.EPOCH).get(0);
            // What a log has after a bust or a finish was not thrown.
            boolean ends = play.outcome(move).isPresent();
            play = play.after(move, Instant.EPOCH);
            moves.add(word);
            if (ends || play.finished()) {
                return play;
            }
        }
        if (visit.recorded() != null && visit.recorded() != Math.abs(before.score(seat) - play.score(seat))) {
            notes.add(Notes.About.SUM_DIFFERS, visit.origin());
        }
        return play;
    }

    private static String key(String name) {
        return name.isEmpty() ? "" : Name.of(name).key();
    }
}
