package dev.scorebook.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "stats",
        description = "Show a player's figures over their finished games.",
        footerHeading = "%nExamples:%n",
        footer = {"  scorebook stats Mina", "  scorebook stats Mina --kind bowling --from 2026-01-01 --json"})
final class StatsCommand extends StoreAction {
    @Parameters(paramLabel = "PLAYER", description = "A name or an id.")
    String player;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "Only this kind. Without it, JSON has a field for each kind played.")
    @Nullable
    String kind;

    @Mixin
    DateRange days;

    @Override
    protected int run(Client client, Output out) {
        Player found = client.player(player);
        ObjectNode byKind = Json.mapper().createObjectNode();
        List<String> lines = new ArrayList<>(List.of(found.name()));
        for (Rules rules : kind == null ? Kinds.all() : List.of(Kinds.named(kind))) {
            String address = days.narrow("/players/" + found.id() + "/stats/" + rules.kind());
            JsonNode stats = client.get(address, JsonNode.class);
            if (kind != null || stats.path(Stat.GAMES.name()).asInt() > 0) {
                byKind.set(rules.kind(), stats);
                lines.addAll(table(rules, rules.title().in(out.language()), stats, out));
            }
        }
        if (byKind.isEmpty()) {
            lines.add(out.say("No finished games.", "끝난 게임이 없습니다."));
        }
        out.result(kind == null ? byKind : byKind.path(kind), () -> lines);
        return 0;
    }

    private static List<String> table(Rules rules, String title, JsonNode stats, Output out) {
        Grid grid = new Grid("llr");
        for (Stat stat : rules.stats()) {
            JsonNode value = stats.path(stat.name());
            grid.row(
                    "",
                    stat.title().in(out.language()),
                    Grid.figure(value.isNumber() ? value.decimalValue() : null, stat.formula() == Stat.Formula.RATE));
        }
        List<String> lines = new ArrayList<>(List.of("", title));
        lines.addAll(grid.lines());
        return lines;
    }
}
