package dev.scorebook.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Page;
import dev.scorebook.club.players.Player;
import dev.scorebook.query.results.Stats;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "stats",
        description = "Show a player's figures over their finished games.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook stats Mina",
            "  scorebook stats Mina --kind bowling --from 2026-01-01 --json",
            "  scorebook stats Mina --kind typing --language ko --by week"
        })
final class StatsCommand extends StoreAction {
    @Parameters(paramLabel = "PLAYER", description = "A name or an id.")
    String player;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "Only this kind. Without it, JSON has a field for each kind played.")
    @Nullable
    String kind;

    @Option(
            names = "--by",
            paramLabel = "day|week|month",
            description = "Show progress: the figures of each such period.")
    @Nullable
    String by;

    @Mixin
    TheirGames games;

    @Override
    protected int run(Client client, Output out) {
        Player found = client.player(player);
        ObjectNode byKind = Json.mapper().createObjectNode();
        List<String> lines = new ArrayList<>(List.of(found.name()));
        for (Rules rules : kind == null ? Kinds.all() : List.of(Kinds.named(kind))) {
            String path = "/players/" + found.id() + "/stats/" + rules.kind();
            JsonNode stats = client.get(games.narrow(path, client), JsonNode.class);
            if (kind != null || hasGames(stats)) {
                byKind.set(
                        rules.kind(),
                        by == null
                                ? stats
                                : Json.mapper().valueToTree(new Page<>(progress(client, path + "/progress"), null)));
                lines.addAll(out.json() ? List.of() : sections(client, rules, path, out));
            }
        }
        if (lines.size() == 1) {
            lines.add(out.say("No finished games.", "끝난 게임이 없습니다."));
        }
        out.result(kind == null ? byKind : byKind.path(kind), () -> lines);
        return 0;
    }

    /** Figures in two languages do not add up to anything, so a kind's first facet gets a section for each value. */
    private List<String> sections(Client client, Rules rules, String path, Output out) {
        Optional<Rules.Facet> split = rules.dividingFacet();
        List<String> lines = new ArrayList<>();
        for (String value : split.map(
                        facet -> games.filter.chosen(facet.name()).map(List::of).orElse(facet.values()))
                .orElse(List.of(""))) {
            String query =
                    split.map(facet -> Client.query("", facet.name(), value)).orElse("");
            JsonNode stats = client.get(games.narrow(path + query, client), JsonNode.class);
            if (hasGames(stats)) {
                lines.addAll(
                        List.of("", rules.title().in(out.language()) + (value.isEmpty() ? "" : " (" + value + ")")));
                lines.addAll(
                        by == null
                                ? figures(rules, stats, out)
                                : trend(rules, progress(client, path + "/progress" + query), out));
            }
        }
        return lines;
    }

    private List<JsonNode> progress(Client client, String address) {
        return client.all(games.narrow(Client.query(address, "by", by), client), JsonNode.class);
    }

    private static List<String> figures(Rules rules, JsonNode stats, Output out) {
        Grid grid = new Grid("llr");
        rules.stats().forEach(stat -> grid.row("", stat.title().in(out.language()), Stats.figure(stat, stats)));
        return Stream.concat(grid.lines().stream(), KindView.of(rules.kind()).breakdown(stats, out).stream())
                .toList();
    }

    private static List<String> trend(Rules rules, List<JsonNode> periods, Output out) {
        Grid grid = new Grid("ll" + "r".repeat(rules.stats().size()));
        grid.row(Stream.concat(
                        Stream.of("", out.say("From", "시작일")),
                        rules.stats().stream().map(stat -> stat.title().in(out.language())))
                .toArray());
        periods.forEach(period -> grid.row(Stream.concat(
                        Stream.of("", period.path("from").asText()),
                        rules.stats().stream().map(stat -> Stats.figure(stat, period)))
                .toArray()));
        return grid.lines();
    }

    private static boolean hasGames(JsonNode stats) {
        return stats.path(Stat.GAMES.name()).asInt() > 0;
    }
}
