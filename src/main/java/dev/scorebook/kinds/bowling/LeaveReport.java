package dev.scorebook.kinds.bowling;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a bowler leaves with a first ball, the commonest first. Only racks whose pins were given, and that got a second ball, count. */
public record LeaveReport(List<LeaveCount> leaves) {
    /** @param pins such as 3-6-10 */
    public record LeaveCount(String pins, int left, int made) {
        LeaveCount plus(LeaveCount more) {
            return new LeaveCount(pins, left + more.left, made + more.made);
        }
    }

    static LeaveReport of(Stream<BowlingTally> games) {
        Map<String, LeaveCount> all = new TreeMap<>();
        games.flatMap(game -> game.leaves().stream())
                .forEach(leave -> all.merge(leave.pins(), leave, LeaveCount::plus));
        return new LeaveReport(all.values().stream()
                .sorted(Comparator.comparingInt(LeaveCount::left).reversed())
                .toList());
    }
}
