package dev.scorebook.cli.disputes;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.cli.TextFile;
import dev.scorebook.game.EventView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.referee.audit.Checkpoint;
import dev.scorebook.referee.audit.Receipt;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.Chain;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "audit",
        description = "Print a game's trail, or check every game's chain. Exits with 1 on any break.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook audit GAME_ID",
            "  scorebook audit GAME_ID --receipt receipt.json",
            "  scorebook audit --all",
            "  scorebook audit --all --checkpoint march.json --key club.pem"
        })
public final class AuditCommand extends StoreAction {

    static final class Scope {
        @Parameters(paramLabel = "GAME", description = "The game's id.")
        @Nullable
        String game;

        @Option(names = "--all", description = "Check every game.")
        boolean all;
    }

    private record Summary(
            boolean intact,
            int games,
            List<Audits.Finding> broken,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Held checkpoint) {}

    /** @param cause null if the book still holds the checkpoint's events */
    private record Held(boolean holds, long size, @Nullable String cause) {
        String verdict(Output out) {
            return holds
                    ? out.say(
                            "The book still holds all {0} events of the checkpoint.",
                            "체크포인트의 이벤트 {0}개가 모두 그대로 있습니다.", size)
                    : out.say("The checkpoint is BROKEN: {0}", "체크포인트와 맞지 않음: {0}", cause);
        }
    }

    @ArgGroup(multiplicity = "1")
    Scope scope = new Scope();

    @Option(
            names = "--receipt",
            paramLabel = "FILE",
            description = "Also check that the game still has all the events of this earlier receipt.")
    @Nullable
    String receipt;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "With --all: check its signature, and that the book still holds its events.")
    @Nullable
    String checkpoint;

    @Option(
            names = "--printed",
            paramLabel = "SIZE:ROOT",
            description = "With --all: the same for the checkpoint at the foot of a printed sheet.")
    @Nullable
    String printed;

    @Option(
            names = "--key",
            paramLabel = "PEM",
            description = "The public key for the checkpoint (default: the server's).")
    @Nullable
    String key;

    @Override
    protected void check(Output out) {
        if ((checkpoint != null && printed != null)
                || (!scope.all && (checkpoint != null || printed != null))
                || (key != null && checkpoint == null)) {
            throw Refusal.badRequest(
                    "--all takes either --printed, or --checkpoint with its --key",
                    "--printed, 또는 --checkpoint와 --key 중 하나를 --all과 함께 씁니다");
        }
        if (scope.all && receipt != null) {
            throw Refusal.badRequest("--receipt is for one game, not --all", "--receipt는 --all이 아니라 한 게임에 씁니다");
        }
    }

    @Override
    protected int run(Client client, Output out) {
        return (scope.game == null ? checkAll(client, out) : checkOne(Client.game(scope.game), client, out)) ? 0 : 1;
    }

    private boolean checkOne(String game, Client client, Output out) {
        Audits.Audit own = client.get(game + "/audit", Audits.Audit.class);
        Audits.Audit audit = receipt == null || !own.intact()
                ? own
                : against(receipt, game, client, out)
                        .map(broken -> new Audits.Audit(
                                false, broken.seq(), broken.cause().in(out.language()), own.entries()))
                        .orElse(own);
        out.result(audit, () -> trail(audit, client.times(), out));
        return audit.intact();
    }

    private static Optional<Chain.Break> against(String file, String game, Client client, Output out) {
        Receipt earlier = Receipt.verify(TextFile.read(file, out.shell()), client.text("GET", "/key", null));
        if (!Client.game(earlier.game()).equals(game)) {
            throw Refusal.badRequest("that receipt is for game {0}", "그 확인서는 게임 {0}의 것입니다", earlier.game());
        }
        return earlier.firstMissingFrom(client.all(game + "/events", EventView.class));
    }

    public static List<String> trail(Audits.Audit audit, DateTimeFormatter times, Output out) {
        Grid grid = new Grid("rlll").row("#", out.say("When", "일시"), out.say("By", "기록자"), out.say("What", "내용"));
        for (Audits.Entry entry : audit.entries()) {
            grid.row(
                    entry.seq(),
                    entry.scoresAfter() == null ? entry.at() : times.format(Instant.parse(entry.at())),
                    entry.by().name(),
                    entry.what());
            if (entry.reason() != null) {
                grid.row("", "", "", out.say("  why: {0}", "  사유: {0}", entry.reason()));
            }
        }
        String verdict = audit.intact()
                ? out.say("The chain is intact, and sealed by this server.", "기록이 온전하며 이 서버의 봉인이 있습니다.")
                : out.say("BROKEN at event {0}: {1}", "{0}번 이벤트에서 깨짐: {1}", audit.brokenAt(), audit.cause());
        return Stream.concat(grid.lines().stream(), Stream.of("", verdict)).toList();
    }

    private Optional<BookCheck> bookCheck(Client client, Output out) {
        if (checkpoint == null) {
            return Optional.ofNullable(printed).map(BookCheck::printed);
        }
        Checkpoint signed = Checkpoint.verify(
                TextFile.read(checkpoint, out.shell()),
                key == null ? client.text("GET", "/key", null) : TextFile.read(key, out.shell()));
        return Optional.of(new BookCheck(signed.size(), signed.root()));
    }

    private boolean checkAll(Client client, Output out) {
        Optional<Held> held = bookCheck(client, out).map(check -> {
            Optional<Phrase> fault = check.fault(client);
            return new Held(
                    fault.isEmpty(),
                    check.size(),
                    fault.map(cause -> cause.in(out.language())).orElse(null));
        });
        List<Audits.Finding> broken = new ArrayList<>();
        int games = 0;
        String cursor = null;
        do {
            Page<Audits.Finding> page = client.page("/audits", Audits.Finding.class, Paging.MOST, cursor);
            games += (int) page.items().stream().filter(AuditCommand::isGame).count();
            page.items().stream().filter(finding -> finding.brokenAt() != null).forEach(broken::add);
            out.note(out.say("{0} games checked…", "게임 {0}개 확인…", games));
            cursor = page.next();
        } while (cursor != null);
        Summary summary =
                new Summary(broken.isEmpty() && held.map(Held::holds).orElse(true), games, broken, held.orElse(null));
        out.result(
                summary,
                () -> Stream.concat(
                                broken.stream()
                                        .map(finding -> out.say(
                                                isGame(finding)
                                                        ? "Game {0} is BROKEN at event {1}: {2}"
                                                        : "{3} {0} is BROKEN at event {1}: {2}",
                                                isGame(finding)
                                                        ? "게임 {0}: {1}번 이벤트에서 깨짐: {2}"
                                                        : "{3} {0}: {1}번 이벤트에서 깨짐: {2}",
                                                finding.game(),
                                                finding.brokenAt(),
                                                finding.cause(),
                                                finding.stream())),
                                Stream.concat(
                                        Stream.of(out.say(
                                                "{0} of {1} games are intact.",
                                                "게임 {1}개 중 {0}개가 온전합니다.",
                                                summary.games()
                                                        - broken.stream()
                                                                .filter(AuditCommand::isGame)
                                                                .count(),
                                                summary.games())),
                                        held.stream().map(one -> one.verdict(out))))
                        .toList());
        return summary.intact();
    }

    private static boolean isGame(Audits.Finding finding) {
        return finding.stream().equals(Scorecard.NOUN.en());
    }
}
