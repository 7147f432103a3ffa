package dev.scorebook.cli.disputes;

import dev.scorebook.api.Page;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.game.DisputeView;
import dev.scorebook.referee.disputes.DisputeBodies;
import dev.scorebook.rules.Refusal;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dispute",
        description = "Open a dispute on a game, or list the open ones.",
        footerHeading = "%nExamples:%n",
        footer = {"  scorebook dispute GAME_ID --move 2 --reason 'Two pins fell late'", "  scorebook dispute"})
public final class DisputeCommand extends StoreAction {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "Without it, the open disputes are listed.")
    @Nullable
    String game;

    @Option(names = "--reason", paramLabel = "TEXT", description = "What is wrong. It stays in the game's record.")
    @Nullable
    String reason;

    @Option(names = "--move", paramLabel = "N", description = "The move's number, as replay shows it.")
    @Nullable
    Integer move;

    @Override
    protected void check(Output out) {
        if ((game == null) != (reason == null)) {
            throw Refusal.badRequest("a dispute needs both a game and a --reason", "이의를 내려면 게임과 --reason이 모두 필요합니다");
        }
    }

    @Override
    protected int run(Client client, Output out) {
        if (game != null) {
            DisputeView opened = client.post(
                    Client.game(game) + "/disputes", new DisputeBodies.NewDispute(reason, move), DisputeView.class);
            out.result(opened, () -> List.of(out.say("Opened dispute {0}", "이의 {0}을(를) 냈습니다", opened.id())));
            return 0;
        }
        List<DisputeView> open = client.all("/disputes?status=open&fresh=true", DisputeView.class);
        out.result(new Page<>(open, null), () -> {
            DateTimeFormatter times = client.times();
            List<String> lines = new ArrayList<>();
            for (DisputeView dispute : open) {
                lines.add(times.format(dispute.at()) + "  " + dispute.by().name()
                        + (dispute.move() == null ? "" : out.say(", move {0}", ", {0}번 기록", dispute.move())) + ": "
                        + dispute.reason());
                lines.add("  scorebook rule " + dispute.game() + " " + dispute.id());
            }
            return open.isEmpty() ? List.of(out.say("No dispute is open.", "처리할 이의가 없습니다.")) : lines;
        });
        return 0;
    }
}
