package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Node;
import java.util.stream.IntStream;

/** The launcher scoring one game, against a Java that does nothing. */
final class ColdStart {
    private ColdStart() {}

    static void measure(Report report) {
        Runnable score = () -> assertThat(Node.run("./scorebook", "score", "bowling", "X 7/ 9- X -8 8/ -6 X X X81"))
                .contains("167");
        score.run();
        report.atMost(
                8,
                "`./scorebook score` from cold / `java -version`",
                "ms",
                IntStream.range(0, 21)
                        .mapToObj(round -> new Report.Round(
                                1000 * Load.seconds(score),
                                1000 * Load.seconds(() -> Node.run(Node.java(), "-version"))))
                        .toList());
    }
}
