package dev.scorebook.cli.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.scorebook.cli.Action;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Store;
import dev.scorebook.files.imports.ImportReport;
import dev.scorebook.files.imports.PastImports;
import dev.scorebook.files.imports.TextFiles;
import dev.scorebook.files.imports.TextList;
import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.server.Settings;
import dev.scorebook.store.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Bring in games from CSV, TSV, xlsx or text files, or practice texts.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook import league.xlsx --kind bowling --dry-run",
            "  scorebook import season.xlsx --kind bowling --all-sheets --group Tuesday",
            "  scorebook import 2024.csv 2025.csv --kind bowling --column player=Who --date-order dmy",
            "  scorebook import games.txt --kind bowling --player Mina --date 2026-03-01",
            "  scorebook import legs.csv --kind x01 -o start=301",
            "  scorebook import words.txt --kind texts --mode word"
        })
public final class ImportCommand extends Action {
    private static final String TEXTS = "texts";

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "All are checked before any is stored.")
    List<Path> files;

    @Option(
            names = "--kind",
            required = true,
            paramLabel = "KIND",
            description = "bowling, darts, x01, cricket, or texts.")
    String kind;

    @Option(names = "--player", paramLabel = "NAME", description = "For rows that name no player.")
    @Nullable
    String player;

    @Option(names = "--date", paramLabel = "DATE", description = "For rows that have no date.")
    @Nullable
    String date;

    @Option(
            names = "--date-order",
            paramLabel = "dmy|mdy|ymd",
            description = "Where the file's dates do not settle it.")
    @Nullable
    String dateOrder;

    @Option(
            names = "--strikes",
            paramLabel = "plain|padded",
            description = "Whether a 0 follows each strike in a list of balls, where the file does not settle it.")
    @Nullable
    String strikes;

    @Option(
            names = "--column",
            paramLabel = "FIELD=HEADER",
            description =
                    "The column that holds player, first, last, date, notation, score, withHandicap, handicap or a game, or one to skip. HEADER may be #3, for the third.")
    List<String> columns = new ArrayList<>();

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            description = "An option of the games, such as start=301.")
    List<String> gameOptions = new ArrayList<>();

    @Option(names = "--group", paramLabel = "GROUP", description = "The league or class that the games belong to.")
    @Nullable
    String group;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook.")
    @Nullable
    String sheet;

    @Option(names = "--all-sheets", description = "Every sheet of a workbook that holds games.")
    boolean allSheets;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Of a text file that is not UTF-8, such as MS949 (Korean Excel), windows-1252 or Shift_JIS.")
    @Nullable
    String encoding;

    @Option(names = "--mode", paramLabel = "word|short|long", description = "For texts: what they are.")
    @Nullable
    String mode;

    @Option(names = "--language", paramLabel = "ko|en", description = "For texts (default: by each one's script).")
    @Nullable
    String textLanguage;

    @Option(
            names = "--dry-run",
            description = "Store nothing. Without --data or --server it needs no server, and knows of no stored games.")
    boolean dryRun;

    @Option(names = "--skip-invalid", description = "Store the good rows although some are invalid.")
    boolean skipInvalid;

    @Option(names = "--as-new", description = "Rows that differ from stored games are further games, not corrections.")
    boolean asNew;

    @Option(
            names = "--alike",
            paramLabel = "skip|store",
            description = "What to do with new rows that may be stored games. The answer is remembered.")
    @Nullable
    String alike;

    @Mixin
    Store store;

    @Override
    protected int run(Output out) {
        files.forEach(ImportCommand::requireReadable);
        if (dryRun && !store.isNamed(out.shell())) {
            return report(file -> offline(file, out), out);
        }
        try (Client client = store.connect(out)) {
            if (files.size() > 1 && !dryRun) {
                for (Path file : files) {
                    JsonNode checked = named(file, () -> client.upload(address(true, client), file));
                    if (!checked.path("missing").isEmpty()
                            || (alike == null && !checked.path("alike").isEmpty())) {
                        // A dry run scores such a file, and an import refuses it whole.
                        ImportSummary.print(file, named(file, () -> client.upload(address(false, client), file)), out);
                        return 1;
                    }
                    if (checked.has("code")) {
                        ImportSummary.print(file, checked, out);
                        return 1;
                    }
                }
            }
            return report(file -> send(client, file, out), out);
        }
    }

    private int report(Function<Path, JsonNode> importing, Output out) {
        int status = 0;
        for (Path file : files) {
            JsonNode answer = named(file, () -> importing.apply(file));
            ImportSummary.print(file, answer, out);
            status = answer.has("code") ? 1 : status;
        }
        return status;
    }

    private static JsonNode named(Path file, Supplier<JsonNode> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            throw refusal.at(Phrase.plain(String.valueOf(file.getFileName())));
        }
    }

    private JsonNode offline(Path file, Output out) {
        ImportOptions options = new ImportOptions(
                kind,
                player,
                date,
                dateOrder,
                strikes,
                sheet,
                allSheets,
                encoding,
                columns,
                gameOptions,
                true,
                skipInvalid,
                asNew,
                ImportOptions.Answer.of(alike),
                null,
                false);
        try (InputStream in = Files.newInputStream(file);
                Upload upload = new Upload(in, -1)) {
            if (kind.equals(TEXTS)) {
                TextList texts = TextList.read(
                        upload,
                        Objects.requireNonNullElse(mode, ""),
                        Objects.requireNonNullElse(textLanguage, ""),
                        encoding,
                        out.language());
                return ImportReport.answer(
                        TextFiles.Report.offline(texts, skipInvalid), texts.invalid(), skipInvalid, out.language());
            }
            ImportReport report = ImportReport.offline(
                    upload, options, Clock.system(Settings.zone(out.shell().environment())), out.language());
            return report.answer(options, out.language());
        } catch (IOException e) {
            throw Failures.cannotUse(file, e);
        }
    }

    private JsonNode send(Client client, Path file, Output out) {
        CompletableFuture<JsonNode> answer =
                CompletableFuture.supplyAsync(() -> client.upload(address(dryRun, client), file));
        try {
            while (answer.copy()
                    .completeOnTimeout(MissingNode.getInstance(), 2, TimeUnit.SECONDS)
                    .join()
                    .isMissingNode()) {
                PastImports.Progress progress = client.get("/imports/progress", PastImports.Progress.class);
                out.note(
                        progress.of() == 0
                                ? out.say("Working…", "처리 중…")
                                : out.say(
                                        "{0} of {1} games stored…",
                                        "게임 {1}개 중 {0}개 저장…", progress.stored(), progress.of()));
            }
            return answer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : e;
        }
    }

    private String address(boolean checkOnly, Client client) {
        String address = kind.equals(TEXTS)
                ? Client.query("/imports/texts", "mode", mode, "language", textLanguage)
                : Client.query(
                        "/imports",
                        "kind",
                        kind,
                        "player",
                        player,
                        "date",
                        date,
                        "dateOrder",
                        dateOrder,
                        "strikes",
                        strikes,
                        "sheet",
                        sheet,
                        "allSheets",
                        allSheets,
                        "asNew",
                        asNew,
                        "alike",
                        alike,
                        "group",
                        client.groupId(group));
        for (String column : columns) {
            address = Client.query(address, "column", column);
        }
        for (String option : gameOptions) {
            address = Client.query(address, "option", option);
        }
        return Client.query(address, "encoding", encoding, "dryRun", checkOnly, "skipInvalid", skipInvalid);
    }

    private static void requireReadable(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw Refusal.badRequest(
                        "{0} is a folder; name the files in it", "{0}은(는) 폴더입니다. 그 안의 파일을 지정하세요", file);
            }
            Upload.requireWithinLimit(Files.size(file));
        } catch (IOException e) {
            throw Failures.cannotUse(file, e);
        }
    }
}
