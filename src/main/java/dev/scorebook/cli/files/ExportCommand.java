package dev.scorebook.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Filter;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.store.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Write finished games, a leaderboard or practice texts to a file.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook export --output games.xlsx",
            "  scorebook export --player Mina --kind bowling > mina.csv",
            "  scorebook export --board bowling-average --period 2026 --output averages.csv",
            "  scorebook export --format jsonl > events.jsonl",
            "  scorebook export --kind texts --mode word > words.json"
        })
public final class ExportCommand extends StoreAction {
    private static final long BYTES_A_NOTE = 2 << 20;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    @Nullable
    Path output;

    @Option(
            names = "--format",
            paramLabel = "csv|xlsx|jsonl",
            description = "Default: by the file's ending, or csv. jsonl has the games' events.")
    @Nullable
    String format;

    @Option(names = "--kind", paramLabel = "KIND", description = "Only this kind of game; or texts, with --mode.")
    @Nullable
    String kind;

    @Option(names = "--player", paramLabel = "PLAYER", description = "Only this player's history.")
    @Nullable
    String player;

    @Option(names = "--board", paramLabel = "BOARD", description = "This leaderboard, in place of games.")
    @Nullable
    String board;

    @Option(names = "--period", paramLabel = "PERIOD", description = "The board's period, such as 2026-03.")
    @Nullable
    String period;

    @Mixin
    Filter filter;

    @Override
    protected int run(Client client, Output out) {
        String ending = String.valueOf(output).toLowerCase(Locale.ROOT).replaceFirst(".*[.]", "");
        String chosen = format != null ? format : out.json() ? "jsonl" : ending.matches("xlsx|jsonl") ? ending : "csv";
        String address = board != null
                ? Client.query("/exports/leaderboards/" + URLEncoder.encode(board, UTF_8), "period", period)
                : "texts".equals(kind)
                        ? "/exports/texts"
                        : Client.query(
                                "/exports/games",
                                "kind",
                                kind,
                                "player",
                                player == null ? null : client.player(player).id());
        try (InputStream in = client.download("GET", filter.narrow(Client.query(address, "format", chosen), client))) {
            if (output == null) {
                copy(in, out.shell().out(), out);
            } else {
                save(in, output, out);
            }
            return 0;
        } catch (IOException e) {
            throw Failures.cannotUse(Objects.requireNonNullElse(output, Path.of("-")), e);
        }
    }

    /** Under another name until it is whole, so that a failed export never replaces a good one. */
    private static void save(InputStream in, Path file, Output out) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        try {
            try (OutputStream to = Files.newOutputStream(draft)) {
                copy(in, to, out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            out.note(out.say("Wrote {0}", "{0}에 저장했습니다", file));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copy(InputStream in, OutputStream to, Output out) throws IOException {
        long written = 0;
        for (byte[] part = in.readNBytes((int) BYTES_A_NOTE);
                part.length > 0;
                part = in.readNBytes((int) BYTES_A_NOTE)) {
            to.write(part);
            written += part.length;
            if (part.length == BYTES_A_NOTE) {
                out.note(out.say("{0} MiB written…", "{0} MiB 저장…", written >> 20));
            }
        }
    }
}
