package dev.scorebook.cli.competitions;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.cli.disputes.AuditCommand;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.FixtureView;
import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The subcommands that only read. */
final class Reading {
    private static final Map<String, String> KOREAN = Map.ofEntries(
            Map.entry("rank", "순위"),
            Map.entry("entrant", "번호"),
            Map.entry("name", "이름"),
            Map.entry("player", "선수"),
            Map.entry("guest", "게스트"),
            Map.entry("scores", "점수"),
            Map.entry("scratch", "스크래치"),
            Map.entry("handicap", "핸디"),
            Map.entry("total", "총점"),
            Map.entry("average", "에버"),
            Map.entry("overAverage", "에버대비"),
            Map.entry("team", "팀"),
            Map.entry("entrants", "팀원"),
            Map.entry("played", "경기"),
            Map.entry("won", "승"),
            Map.entry("drawn", "무"),
            Map.entry("lost", "패"),
            Map.entry("points", "승점"),
            Map.entry("against", "실점"),
            Map.entry("matchesWon", "매치승"),
            Map.entry("matchesLost", "매치패"),
            Map.entry("legsWon", "레그승"),
            Map.entry("legsLost", "레그패"),
            Map.entry("withdrawn", "기권"),
            Map.entry("games", "게임"),
            Map.entry("pins", "총핀"),
            Map.entry("best", "최고"));

    private Reading() {}

    @Command(name = "list", description = "List the competitions, newest first.")
    static final class ListAll extends StoreAction {
        @Option(names = "--group", paramLabel = "GROUP", description = "Only this group's.")
        @Nullable
        String group;

        @Override
        protected int run(Client client, Output out) {
            List<CompetitionView> all =
                    client.all(Client.query("/competitions", "group", client.groupId(group)), CompetitionView.class);
            Grid grid = new Grid("lllll");
            all.forEach(one -> grid.row(
                    one.name(),
                    Kinds.named(one.kind()).title().in(out.language()),
                    Format.of(one.format(), Terms.NONE).title().in(out.language()),
                    one.startsOn(),
                    one.id()));
            out.result(
                    new Page<>(all, null),
                    () -> all.isEmpty() ? List.of(out.say("There are no competitions.", "대회가 없습니다.")) : grid.lines());
            return 0;
        }
    }

    @Command(name = "show", description = "Show its rules and entrants, or one fixture.")
    static final class Show extends OneCompetition {
        @Parameters(index = "1", arity = "0..1", paramLabel = "FIXTURE", description = "Such as 1.1.")
        @Nullable
        String id;

        @Override
        void run(Remote remote) {
            if (id == null) {
                show(remote.competition(), remote.out());
            } else {
                show(remote.competition(), remote.fixture(id), remote.out());
            }
        }
    }

    @Command(name = "standings", description = "Show its table.")
    static final class Table extends OneCompetition {
        @Mixin
        Cutoff cutoff;

        @Option(names = "--from-round", paramLabel = "N", description = "From this round, as for a half season.")
        @Nullable
        Integer fromRound;

        @Option(names = "--teams", description = "A meet's teams.")
        boolean teams;

        @Override
        void run(Remote remote) {
            String table = cutoff.narrow(remote.path() + "/standings");
            rows(remote, Client.query(table, "fromRound", fromRound, "by", teams ? "team" : null));
        }
    }

    @Command(name = "players", description = "Show each player's games, average and handicap.")
    static final class PlayerList extends OneCompetition {
        @Mixin
        Cutoff cutoff;

        @Override
        void run(Remote remote) {
            rows(remote, cutoff.narrow(remote.path() + "/players"));
        }
    }

    @Command(name = "fixtures", description = "List its fixtures.")
    static final class FixtureList extends OneCompetition {
        @Option(names = "--round", paramLabel = "N", description = "Only this round.")
        @Nullable
        Integer round;

        @Override
        void run(Remote remote) {
            Output out = remote.out();
            List<FixtureView> fixtures =
                    remote.client().all(Client.query(remote.path() + "/fixtures", "round", round), FixtureView.class);
            Grid grid = new Grid("lllll");
            fixtures.forEach(fixture -> grid.row(
                    fixture.fixture(),
                    fixture.date(),
                    fixture.lanes() == null
                            ? ""
                            : fixture.lanes().get(0) + "-" + fixture.lanes().get(1),
                    fixture.sides().stream()
                            .map(side -> nameOf(remote.competition(), side)
                                    + (side.points() == null ? "" : " " + side.points()))
                            .collect(Collectors.joining(" : ")),
                    fixture.status().title().in(out.language())
                            + (fixture.conflict() ? out.say(", in conflict", ", 충돌") : "")));
            out.result(new Page<>(fixtures, null), grid::lines);
        }
    }

    @Command(name = "sheet", description = "Print its sheet as text for a chat, or save it as a spreadsheet.")
    static final class Sheet extends OneCompetition {
        @Option(names = "--format", paramLabel = "text|csv|xlsx", description = "Default: text.")
        String format = "text";

        @Option(names = "--output", paramLabel = "FILE", description = "Default: standard output.")
        @Nullable
        Path output;

        @Mixin
        Cutoff cutoff;

        @Override
        void run(Remote remote) {
            if (output == null && format.equals("xlsx")) {
                throw Refusal.badRequest("a workbook needs --output FILE", "엑셀 파일은 --output FILE을 지정해야 합니다");
            }
            try (InputStream sheet = remote.client()
                    .download("GET", Client.query(cutoff.narrow("/exports" + remote.path()), "format", format))) {
                byte[] whole = sheet.readAllBytes();
                if (output == null) {
                    remote.out().shell().out().write(whole);
                } else {
                    Files.write(output, whole);
                }
            } catch (IOException e) {
                throw Failures.cannotUse(Objects.requireNonNullElse(output, Path.of("-")), e);
            }
        }
    }

    @Command(name = "audit", description = "Print its trail. Exits with 1 if its chain is broken.")
    static final class Audit extends StoreAction {
        @Parameters(index = "0", paramLabel = "COMPETITION", description = "Its name or its id.")
        String named;

        @Override
        protected int run(Client client, Output out) {
            UUID id = Ids.parse(named)
                    .orElseGet(() -> OneCompetition.find(named, client).id());
            Audits.Audit audit = client.get("/competitions/" + id + "/audit", Audits.Audit.class);
            out.result(audit, () -> AuditCommand.trail(audit, client.times(), out));
            return audit.intact() ? 0 : 1;
        }
    }

    /** A column for each field, since each format's rows have their own. */
    private static void rows(Remote remote, String path) {
        List<JsonNode> rows = remote.client().all(path, JsonNode.class);
        Output out = remote.out();
        out.result(new Page<>(rows, null), () -> {
            List<String> fields = rows.stream()
                    .limit(1)
                    .flatMap(row -> row.properties().stream())
                    .map(Map.Entry::getKey)
                    .filter(field -> !field.equals("stats"))
                    .toList();
            Grid grid = new Grid(fields.stream()
                    .map(field -> field.matches("name|player|scores|entrants") ? "l" : "r")
                    .collect(Collectors.joining()));
            grid.row(fields.stream()
                    .map(field -> out.language() == Language.KO ? KOREAN.getOrDefault(field, field) : field)
                    .toArray());
            rows.forEach(row ->
                    grid.row(fields.stream().map(field -> text(row.path(field))).toArray()));
            return grid.lines();
        });
    }

    private static String text(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(Reading::text).collect(Collectors.joining(" "));
        }
        if (value.isBoolean()) {
            return value.asBoolean() ? "*" : "";
        }
        return value.isNull()
                ? "-"
                : value.isFloatingPointNumber() && value.decimalValue().scale() > 1
                        ? Figures.of(value.decimalValue(), false)
                        : value.path("name").asText(value.asText());
    }
}
