package dev.scorebook.web.views;

import dev.scorebook.kinds.typing.Counts;
import dev.scorebook.kinds.typing.TypingGame;
import dev.scorebook.rules.Call;
import dev.scorebook.web.Plot;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A finished typing game's speed and slips, in equal stretches of its time.
 *
 * @param plot of the speed so far, which ends on the game's score
 */
public record Pace(Plot plot, List<Stretch> stretches) {
    private static final int MOST_STRETCHES = 20;
    private static final int SHORTEST_MS = 2000;

    /** @param speed within it alone, in keys a minute */
    public record Stretch(long endMs, int speed, int slips) {}

    /** Empty for a game that took no time. */
    static Optional<Pace> of(TypingGame whole, List<Call.Input> inputs) {
        long total = whole.counts().elapsedMs();
        int count = (int) Math.max(2, Math.min(MOST_STRETCHES, total / SHORTEST_MS));
        if (total < count) {
            return Optional.empty();
        }
        long start = whole.lastMs() - total;
        List<Plot.Point> soFar = new ArrayList<>();
        List<Stretch> stretches = new ArrayList<>();
        TypingGame game = whole.rewound();
        Counts before = new Counts(0, 0, 0, 0);
        int next = 0;
        int slips = 0;
        for (int stretch = 1; stretch <= count; stretch++) {
            long end = total * stretch / count;
            while (stretch < count
                    && !game.finished()
                    && next < inputs.size()
                    && inputs.get(next).ms() <= start + end) {
                game = game.with(inputs.get(next++), Instant.EPOCH);
            }
            Counts keys =
                    stretch == count ? whole.counts() : game.live(start + end).counts();
            Counts now = new Counts(keys.correct(), keys.errors(), keys.erased(), end);
            Counts within = new Counts(Math.max(0, now.correct() - before.correct()), 0, 0, end - before.elapsedMs());
            soFar.add(new Plot.Point("", BigDecimal.valueOf(now.score())));
            stretches.add(new Stretch(end, within.score(), Math.max(0, now.mistakes() - slips)));
            slips = Math.max(slips, now.mistakes());
            before = now;
        }
        int fastest = stretches.stream().mapToInt(Stretch::speed).max().orElseThrow();
        return Optional.of(new Pace(new Plot(soFar, 1, Plot.Scale.of(0, fastest)), stretches));
    }

    /** The speed at the time, as the points of a line. */
    public String raw() {
        return IntStream.range(0, stretches.size())
                .mapToObj(index ->
                        plot.x(index) + "," + plot.y(stretches.get(index).speed()))
                .collect(Collectors.joining(" "));
    }

    /** Whether a stretch's time is written under it. The last one's always is. */
    public boolean isTimed(int index) {
        return (stretches.size() - 1 - index) % ((stretches.size() + 3) / 4) == 0;
    }
}
