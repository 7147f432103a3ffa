package dev.scorebook.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Page;
import dev.scorebook.club.players.Player;
import dev.scorebook.query.insights.Axis;
import dev.scorebook.query.insights.Insight;
import dev.scorebook.query.insights.Insights;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "insight",
        description = "Show one of a player's figures by frame, double, weekday or another dimension.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook insight Mina --kind bowling",
            "  scorebook insight Mina --kind bowling --metric strikeRate --by after --last 30",
            "  scorebook insight Joon --kind x01 --by double --json"
        })
final class InsightCommand extends StoreAction {
    private static final int LONGEST_BAR = 24;

    @Parameters(paramLabel = "PLAYER", description = "A name or an id.")
    String player;

    @Option(names = "--kind", required = true, paramLabel = "KIND", description = "The kind of game, such as bowling.")
    String kind;

    @Option(
            names = "--metric",
            paramLabel = "STAT",
            description = "Such as strikeRate (default: the average, or the first that suits).")
    @Nullable
    String metric;

    @Option(
            names = "--by",
            paramLabel = "DIMENSION",
            description = "Such as frame. Without it, what can be asked is listed.")
    @Nullable
    String by;

    @Mixin
    TheirGames games;

    @Override
    protected int run(Client client, Output out) {
        Player found = client.player(player);
        Rules rules = Kinds.named(kind);
        if (by == null) {
            out.result(client.get("/insights/" + rules.kind(), JsonNode.class), () -> catalogue(rules, out));
            return 0;
        }
        Insight insight = metric == null ? Insight.nearest(rules, "", by) : Insight.of(rules, metric, by);
        String address = Client.query(
                "/players/" + found.id() + "/insights/" + rules.kind(),
                "metric",
                insight.metric().name(),
                "by",
                by);
        List<Insights.Row> rows = client.all(games.narrow(address, client), Insights.Row.class);
        out.result(
                new Page<>(rows, null),
                () -> rows.isEmpty()
                        ? List.of(out.say("No finished game answers this.", "이 질문에 답할 게임이 없습니다."))
                        : table(insight, rows, out));
        return 0;
    }

    private static List<String> catalogue(Rules rules, Output out) {
        Grid usual = new Grid("ll");
        Insight.usual(rules)
                .forEach(question -> usual.row(
                        question.text().in(out.language()),
                        "--metric " + question.metric() + " --by " + question.by()));
        Grid all = new Grid("ll").row("--by", "--metric");
        Axis.allOf(rules)
                .forEach(axis -> all.row(
                        axis.id(), axis.metrics(rules).stream().map(Stat::name).collect(Collectors.joining(" "))));
        return Stream.of(usual.lines(), List.of(""), all.lines())
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> table(Insight insight, List<Insights.Row> rows, Output out) {
        double top = rows.stream()
                .mapToDouble(row -> row.value().doubleValue())
                .max()
                .orElseThrow();
        Grid grid = new Grid("lrrl")
                .row(
                        insight.by().title().in(out.language()),
                        insight.metric().title().in(out.language()),
                        out.say("Games", "게임 수"));
        for (Insights.Row row : rows) {
            long length = top <= 0
                    ? 0
                    : Math.round(LONGEST_BAR * Math.max(0, row.value().doubleValue()) / top);
            grid.row(
                    insight.by().label(row).in(out.language()),
                    insight.figure(row.value()),
                    row.games(),
                    "█".repeat((int) length));
        }
        return grid.lines();
    }
}
