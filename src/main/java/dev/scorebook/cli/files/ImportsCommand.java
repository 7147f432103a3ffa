package dev.scorebook.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Page;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.files.imports.PastImports;
import dev.scorebook.referee.disputes.DisputeBodies;
import java.net.URLEncoder;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "imports",
        description = "List past imports, or void one.",
        footerHeading = "%nExamples:%n",
        footer = {"  scorebook imports", "  scorebook imports --void ID --reason \"The wrong group\""})
public final class ImportsCommand extends StoreAction {

    @Option(
            names = "--void",
            paramLabel = "ID",
            description = "Void all of this import's games. They can then be imported again.")
    @Nullable
    String voided;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for each game's audit trail.")
    @Nullable
    String reason;

    @Override
    protected int run(Client client, Output out) {
        if (voided == null) {
            List<PastImports.Entry> all = client.all("/imports", PastImports.Entry.class);
            out.result(new Page<>(all, null), () -> table(all, client, out));
        } else {
            PastImports.Entry entry = client.post(
                    "/imports/" + URLEncoder.encode(voided, UTF_8) + "/void",
                    new DisputeBodies.Voiding(reason),
                    PastImports.Entry.class);
            out.result(entry, () -> table(List.of(entry), client, out));
        }
        return 0;
    }

    private static List<String> table(List<PastImports.Entry> entries, Client client, Output out) {
        DateTimeFormatter times = client.times();
        Grid grid = new Grid("lllrlll")
                .row(
                        out.say("When", "일시"),
                        out.say("By", "가져온 사람"),
                        out.say("Kind", "종목"),
                        out.say("Games", "게임"),
                        out.say("Played", "경기일"),
                        "ID",
                        "");
        entries.forEach(entry -> grid.row(
                times.format(entry.at()),
                entry.by().name(),
                entry.kind(),
                entry.games(),
                entry.from() + " – " + entry.to(),
                entry.id(),
                entry.voided() ? out.say("void", "무효") : ""));
        return grid.lines();
    }
}
