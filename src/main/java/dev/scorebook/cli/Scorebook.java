package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Release;
import dev.scorebook.backup.BackupFile;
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
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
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
            "%nEach command has its own --help. Exit status: 0 done, 1 refused, 2 wrong usage."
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
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8);
        System.exit(run(new Shell(System.in, out, err, System.getenv()), Arguments.inUtf8(arguments)));
    }

    /** With the commands of these names, or with all if there is none. */
    static CommandLine commandLine(Predicate<String> named) {
        CommandLine line = new CommandLine(new Scorebook());
        line.getCommandSpec().versionProvider(() ->
                new String[] {"Scorebook " + Release.version() + " (stored format " + BackupFile.FORMAT + ")"});
        List<Class<?>> called = COMMANDS.stream()
                .filter(command ->
                        named.test(command.getAnnotation(Command.class).name()))
                .toList();
        (called.isEmpty() ? COMMANDS : called).forEach(line::addSubcommand);
        return line;
    }

    public static int run(Shell shell, String... arguments) {
        // Reading a command's annotations takes time, so only the one that is called for is read.
        CommandLine line = commandLine(name -> arguments.length > 0 && name.equals(arguments[0]));
        line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setOut(new PrintWriter(shell.out(), true, UTF_8))
                .setDefaultValueProvider(
                        argument -> shell.variable(argument.descriptionKey()).orElse(null))
                .setParameterExceptionHandler((wrong, given) ->
                        wrongUsage(shell, wrong, List.of(given).contains("--json")))
                .setExecutionStrategy(parsed -> {
                    if (CommandLine.printHelpIfRequested(parsed)) {
                        return 0;
                    }
                    List<CommandLine> path = parsed.asCommandLineList();
                    CommandLine last = path.get(path.size() - 1);
                    if (last.getCommandSpec().userObject() instanceof Action action) {
                        return action.execute(shell);
                    }
                    shell.err().print(last.getUsageMessage());
                    return 2;
                });
        return line.execute(Arguments.shieldNotation(arguments));
    }

    private static int wrongUsage(Shell shell, CommandLine.ParameterException wrong, boolean json) {
        new Output(shell, json, shell.language())
                .refuse(new Refusal(Refusal.Code.BAD_REQUEST, Phrase.plain(String.valueOf(wrong.getMessage()))));
        PrintWriter err = new PrintWriter(shell.err(), true, UTF_8);
        CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("Try: " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return 2;
    }
}
