package dev.scorebook.cli;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "score",
        description = "Score a game and store nothing. Needs no server.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook score bowling 'X 7/ 9- X -8 8/ -6 X X X81'",
            "  scorebook score bowling 10,7,3,9,0 --json",
            "  scorebook score darts '1S 5S 2D* 1S 3T 1S' --seats 2",
            "  scorebook score x01 '180 60 T20 S20' --seats 2 -o start=301",
            "  scorebook score bowling - < games.txt"
        })
final class ScoreCommand extends Action {
    @Parameters(index = "0", paramLabel = "KIND", description = "bowling, darts, x01 or cricket.")
    String kind;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "NOTATION",
            description = "The moves, or - to read a game a line from standard input.")
    List<String> notation;

    @Option(names = "--seats", paramLabel = "N", description = "How many take turns (default: 1).")
    int seats = 1;

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            description = "An option of the kind, such as strikes=padded.")
    Map<String, String> options = new LinkedHashMap<>();

    @Override
    protected int run(Output out) {
        Table table = Table.of(kind, options, seats);
        if (notation.equals(List.of("-"))) {
            return scoreEachLine(table, out);
        }
        Scoring game = Scoring.of(table, String.join(" ", notation));
        out.result(game, () -> game.lines(out));
        return 0;
    }

    /**
     * Every line gets one line back, a refused one too, so that results can be matched to games by position. Only the
     * blank lines that editors leave at the end get none.
     */
    private static int scoreEachLine(Table table, Output out) {
        Lines lines = new Lines(out.shell().in());
        int answered = 0;
        boolean allScored = true;
        for (int number = 1; lines.hasNext() && !out.shell().out().checkError(); number++) {
            Lines.Line line = lines.next();
            if (!line.isBlank()) {
                while (answered < number) {
                    answered++;
                    allScored &= scoreLine(table, answered, answered < number ? Lines.Line.BLANK : line, out);
                }
            }
        }
        return allScored ? 0 : 1;
    }

    private static boolean scoreLine(Table table, int number, Lines.Line line, Output out) {
        try {
            if (line.fault() != null) {
                throw line.fault();
            }
            Scoring game = Scoring.of(table, line.text());
            out.result(game, () -> List.of(game.line(out)));
            return true;
        } catch (Refusal refusal) {
            out.refuse(refusal.at(Phrase.of("line {0}", "{0}번째 줄", number)));
            if (!out.json()) {
                out.print(List.of(refusal.code().id()));
            }
            return false;
        }
    }
}
