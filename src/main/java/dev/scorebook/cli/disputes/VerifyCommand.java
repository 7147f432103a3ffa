package dev.scorebook.cli.disputes;

import dev.scorebook.cli.Action;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.TextFile;
import dev.scorebook.club.players.Player;
import dev.scorebook.referee.audit.Receipt;
import dev.scorebook.rules.Kinds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check a receipt's chain, signature and score. Needs no server.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook verify receipt.json --key club.pem")
public final class VerifyCommand extends Action {
    @Parameters(paramLabel = "RECEIPT", description = "A file, or - for standard input.")
    String receipt;

    @Option(
            names = "--key",
            required = true,
            paramLabel = "PEM",
            description = "The file with the server's public key.")
    String key;

    private record Verdict(
            boolean valid,
            UUID game,
            String kind,
            List<Player.Tag> players,
            List<Integer> scores,
            boolean disputed,
            Instant issuedAt) {}

    @Override
    protected int run(Output out) {
        Receipt valid = Receipt.verify(TextFile.read(receipt, out.shell()), TextFile.read(key, out.shell()));
        out.result(
                new Verdict(
                        true,
                        valid.game(),
                        valid.kind(),
                        valid.players(),
                        valid.scores(),
                        valid.disputed(),
                        valid.issuedAt()),
                () -> {
                    Grid grid = new Grid("llr");
                    List<Integer> results = valid.results();
                    IntStream.range(0, valid.players().size())
                            .forEach(seat ->
                                    grid.row("", valid.players().get(seat).name(), results.get(seat)));
                    List<String> lines = new ArrayList<>(List.of(
                            out.say(
                                    "Valid: the chain, the signature and the score all hold.",
                                    "유효합니다. 기록, 서명, 점수가 모두 맞습니다."),
                            out.say(
                                    "{0}, game {1}, as it stood at {2}",
                                    "{0}, 게임 {1}, {2} 기준",
                                    Kinds.named(valid.kind()).title(),
                                    valid.game(),
                                    valid.issuedAt())));
                    lines.addAll(grid.lines());
                    if (valid.disputed()) {
                        lines.add(out.say("A dispute was open on it then.", "당시 처리되지 않은 이의가 있었습니다."));
                    }
                    return lines;
                });
        return 0;
    }
}
