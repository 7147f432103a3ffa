package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Release;
import dev.scorebook.cli.competitions.CompetitionsCommand;
import dev.scorebook.cli.disputes.AuditCommand;
import dev.scorebook.cli.disputes.CheckpointCommand;
import dev.scorebook.cli.disputes.DisputeCommand;
import dev.scorebook.cli.disputes.KeyCommand;
import dev.scorebook.cli.disputes.ReceiptCommand;
import dev.scorebook.cli.disputes.RuleCommand;
import dev.scorebook.cli.disputes.VerifyCommand;
import dev.scorebook.cli.disputes.VoidCommand;
import dev.scorebook.cli.files.ExportCommand;
import dev.scorebook.cli.files.ImportCommand;
import dev.scorebook.cli.files.ImportsCommand;
import dev.scorebook.cli.operating.BackupCommand;
import dev.scorebook.cli.operating.RebuildCommand;
import dev.scorebook.cli.operating.RestoreCommand;
import dev.scorebook.cli.play.PlayCommand;
import dev.scorebook.files.backup.BackupFile;
import dev.scorebook.rules.Language;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;

/** The command line. */
@Command(
        name = "scorebook",
        description = "Keeps score. Every move is an event, so any game can be replayed and checked.",
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook score bowling 'X 7/ 9- X -8 8/ -6 X X X81'",
            "  scorebook record darts '1S2D*3T' --player Mina",
            "  scorebook leaderboard darts-high",
            "  scorebook play",
            "  scorebook serve",
            "%nEach command has its own --help. Exit status: 0 done, 1 refused, 2 wrong usage.",
            "For help in Korean: --help --lang ko"
        })
public final class Scorebook {
    private static final List<Class<?>> COMMANDS = List.of(
            ServeCommand.class,
            ScoreCommand.class,
            RecordCommand.class,
            PlayCommand.class,
            ReplayCommand.class,
            HistoryCommand.class,
            StatsCommand.class,
            InsightCommand.class,
            LeaderboardCommand.class,
            VersusCommand.class,
            RatingsCommand.class,
            EventsCommand.class,
            GroupCommand.class,
            CompetitionsCommand.class,
            BoardCommand.class,
            SqlCommand.class,
            ImportCommand.class,
            ImportsCommand.class,
            ExportCommand.class,
            DisputeCommand.class,
            RuleCommand.class,
            VoidCommand.class,
            AuditCommand.class,
            ReceiptCommand.class,
            CheckpointCommand.class,
            KeyCommand.class,
            VerifyCommand.class,
            PlayerCommand.class,
            RebuildCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    public static void main(String[] arguments) {
        // Nearly every command needs it, and it is ready by the time that the arguments have been read.
        Thread loading = new Thread(Client::prepare, "json-start");
        loading.setDaemon(true);
        loading.start();
        if (arguments.length > 0 && arguments[0].equals("serve")) {
            ClassArchive.prepare();
        }
        // The parser would otherwise load converters for SQL types.
        System.setProperty("picocli.converters.excludes", "java\\.sql\\..*");
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8);
        System.exit(run(new Shell(System.in, out, err, System.getenv()), Arguments.inUtf8(arguments)));
    }

    /** With the command of this name, or with all if there is none. */
    static CommandLine commandLine(String name) {
        CommandLine line = new CommandLine(new Scorebook());
        line.getCommandSpec().versionProvider(() ->
                new String[] {"Scorebook " + Release.version() + " (stored format " + BackupFile.FORMAT + ")"});
        List<Class<?>> called = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(name))
                .limit(1)
                .toList();
        (called.isEmpty() ? COMMANDS : called).forEach(line::addSubcommand);
        return line;
    }

    public static int run(Shell shell, String... arguments) {
        // Reading a command's annotations takes time, so only the one that is called for is read.
        CommandLine line = commandLine(arguments.length > 0 ? arguments[0] : "");
        line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setOut(new PrintWriter(shell.out(), true, UTF_8))
                .setDefaultValueProvider(
                        argument -> shell.variable(argument.descriptionKey()).orElse(null))
                .setParameterExceptionHandler((wrong, given) -> WrongUsage.report(
                        wrong, new Output(shell, List.of(given).contains("--json"), language(shell, given))))
                .setExecutionStrategy(parsed -> {
                    List<CommandLine> path = parsed.asCommandLineList();
                    if (path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                        translate(line, language(shell, arguments));
                    }
                    if (CommandLine.printHelpIfRequested(parsed)) {
                        return 0;
                    }
                    CommandLine last = path.get(path.size() - 1);
                    if (last.getCommandSpec().userObject() instanceof Action action) {
                        return action.execute(shell);
                    }
                    translate(line, language(shell, arguments));
                    shell.err().print(last.getUsageMessage());
                    return WrongUsage.STATUS;
                });
        return line.execute(Arguments.shieldNotation(arguments));
    }

    /** The bundle is read only here, so that a command which prints no help does not wait for it. */
    private static void translate(CommandLine line, Language language) {
        if (language == Language.KO) {
            // The bundle's one heading for examples would also stand over the commands that have none.
            Map<String, IHelpSectionRenderer> sections = new HashMap<>(line.getHelpSectionMap());
            sections.put(
                    UsageMessageSpec.SECTION_KEY_FOOTER_HEADING,
                    help -> help.footer().isEmpty() ? "" : help.footerHeading());
            line.setResourceBundle(koreanHelp()).setHelpSectionMap(sections);
        }
    }

    static ResourceBundle koreanHelp() {
        return ResourceBundle.getBundle("help", Locale.KOREAN);
    }

    private static Language language(Shell shell, String[] arguments) {
        return Arguments.language(arguments).orElseGet(shell::language);
    }
}
