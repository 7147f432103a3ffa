package dev.scorebook.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.files.exports.TableWriter;
import dev.scorebook.query.sql.SqlReader;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import dev.scorebook.store.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sql",
        description = "Run one read-only query on the SQL views, such as results, events and standings.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook sql \"select player, max(score) from results where kind = 'bowling' group by 1\" --csv")
final class SqlCommand extends Action {
    @Parameters(paramLabel = "QUERY", description = "One SELECT.")
    String query;

    @Option(names = "--csv", description = "Print CSV.")
    boolean csv;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time limit (default: 10).")
    int seconds = 10;

    @Mixin
    Store store;

    @Override
    protected int run(Output out) {
        if (store.server != null
                || (store.db == null && store.remote(out.shell()).isPresent())
                || seconds < 1
                || (csv && out.json())) {
            throw Refusal.badRequest(
                    "sql takes --data or --db, never a server; a --timeout above 0; and one of --csv and --json",
                    "sql은 서버가 아니라 --data나 --db로 씁니다. --timeout은 0보다 커야 하고, --csv와 --json은 하나만 지정하세요");
        }
        SqlReader.Answer answer = ask(out);
        if (csv) {
            printCsv(answer, out);
        } else {
            out.result(
                    answer.rows().stream()
                            .map(row -> object(answer.columns(), row))
                            .toList(),
                    () -> table(answer));
        }
        return 0;
    }

    private SqlReader.Answer ask(Output out) {
        if (store.db != null) {
            return new SqlReader(
                            store.db,
                            out.shell().variable("SCOREBOOK_DB_PASSWORD").orElse(null))
                    .query(query, seconds);
        }
        // Only so that the folder's database runs, and its projections catch up.
        try (Client client = store.connect(out)) {
            client.times();
            return new SqlReader(EmbeddedPostgres.runningIn(store.folder(out.shell())), null).query(query, seconds);
        }
    }

    private static ObjectNode object(List<String> columns, List<JsonNode> row) {
        ObjectNode object = Json.mapper().createObjectNode();
        for (int column = 0; column < columns.size(); column++) {
            object.set(
                    object.has(columns.get(column)) ? columns.get(column) + "_" + (column + 1) : columns.get(column),
                    row.get(column));
        }
        return object;
    }

    private static List<String> table(SqlReader.Answer answer) {
        Grid grid = new Grid(IntStream.range(0, answer.columns().size())
                        .mapToObj(column -> answer.rows().stream()
                                        .anyMatch(row -> row.get(column).isNumber())
                                ? "r"
                                : "l")
                        .collect(Collectors.joining()))
                .row(answer.columns().toArray());
        answer.rows().forEach(row -> grid.row(row.stream().map(SqlCommand::cell).toArray()));
        return grid.lines();
    }

    private static void printCsv(SqlReader.Answer answer, Output out) {
        try {
            TableWriter table = new TableWriter.Csv(out.shell().out());
            table.row(answer.columns());
            for (List<JsonNode> row : answer.rows()) {
                table.row(row.stream().map(SqlCommand::cell).toList());
            }
            table.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object cell(JsonNode value) {
        if (value.isNumber()) {
            return value.numberValue();
        }
        return value.isContainerNode() ? value.toString() : value.asText("");
    }
}
