package dev.scorebook.cli.operating;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.cqrs.projection.Projections;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "rebuild",
        description = "Rebuild history, stats and boards from the events. Reads keep answering meanwhile.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook rebuild --data ./club")
public final class RebuildCommand extends StoreAction {

    @Override
    protected int run(Client client, Output out) {
        out.note(out.say("Rebuilding…", "다시 만드는 중…"));
        out.result(
                client.post("/admin/rebuild", null, Projections.Progress.class),
                () -> List.of(out.say("History, stats and boards are rebuilt.", "기록, 통계, 순위표를 다시 만들었습니다.")));
        return 0;
    }
}
