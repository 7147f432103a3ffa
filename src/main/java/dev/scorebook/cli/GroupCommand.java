package dev.scorebook.cli;

import dev.scorebook.api.Page;
import dev.scorebook.club.groups.Group;
import dev.scorebook.query.results.GroupResults;
import dev.scorebook.query.results.LeagueColumn;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "group",
        description = "Run a league or a class.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            GroupCommand.Add.class,
            GroupCommand.Change.class,
            GroupCommand.Delete.class,
            GroupCommand.ListAll.class,
            GroupCommand.Results.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook group add Tuesday --member Mina --member Joon --handicap 90%%220",
            "  scorebook group change Tuesday --member Ann --drop Joon",
            "  scorebook group results Tuesday --kind bowling"
        })
final class GroupCommand {
    private GroupCommand() {}

    private static List<String> table(List<Group> groups, Output out) {
        Grid grid =
                new Grid("lrll").row(out.say("Name", "이름"), out.say("Members", "회원"), out.say("Handicap", "핸디캡"), "ID");
        groups.forEach(group -> grid.row(
                group.name(),
                group.members().size(),
                Optional.ofNullable(group.handicap())
                        .map(rule -> rule.percent() + "%" + rule.base())
                        .orElse("-"),
                group.id()));
        return grid.lines();
    }

    abstract static class Editing extends StoreAction {
        @Parameters(paramLabel = "GROUP", description = "Its name.")
        String name;

        @Option(names = "--member", paramLabel = "NAME", description = "A member to add.")
        List<String> members = new ArrayList<>();

        @Option(
                names = "--handicap",
                paramLabel = "RULE",
                description = "Such as 90%%220, for 90 percent of 220 less the average.")
        @Nullable
        String handicap;

        Group.@Nullable Handicap rule() {
            if (handicap != null && !handicap.matches("\\d+%\\d+")) {
                throw Refusal.badRequest(
                        "--handicap is a percent and a base, as in 90%220", "--handicap은 90%220처럼 비율과 기준 점수를 적습니다");
            }
            return handicap == null
                    ? null
                    : new Group.Handicap(
                            Notation.number(handicap.replaceFirst(".*%", "")),
                            Notation.number(handicap.replaceFirst("%.*", "")));
        }

        int show(Group group, Output out) {
            out.result(group, () -> table(List.of(group), out));
            return 0;
        }
    }

    @Command(name = "add", description = "Make a group.")
    static final class Add extends Editing {
        @Override
        protected int run(Client client, Output out) {
            return show(
                    client.post("/groups", new Group.NewGroup(name, members, rule(), null, null, null), Group.class),
                    out);
        }
    }

    @Command(name = "change", description = "Change a group's name, members or handicap.")
    static final class Change extends Editing {
        @Option(names = "--name", paramLabel = "NAME", description = "Its new name.")
        @Nullable
        String renamed;

        @Option(names = "--drop", paramLabel = "NAME", description = "A member to take out. Their games stay.")
        List<String> dropped = new ArrayList<>();

        @Option(names = "--no-handicap", description = "Remove its handicap.")
        boolean noHandicap;

        @Override
        protected int run(Client client, Output out) {
            if (noHandicap && handicap != null) {
                throw Refusal.badRequest(
                        "give either --handicap or --no-handicap, not both", "--handicap과 --no-handicap 중 하나만 지정하세요");
            }
            Group group = client.group(name);
            String path = "/groups/" + group.id();
            Group changed = client.call(
                    "PATCH", path, new Group.Details(renamed, null, rule(), null, null, members, dropped), Group.class);
            if (noHandicap) {
                client.text("DELETE", path + "/handicap", null);
            }
            return show(noHandicap ? client.get(path, Group.class) : changed, out);
        }
    }

    @Command(name = "delete", description = "Delete a group that has no games but void ones.")
    static final class Delete extends StoreAction {
        @Parameters(paramLabel = "GROUP", description = "Its name.")
        String name;

        @Override
        protected int run(Client client, Output out) {
            Group group = client.group(name);
            client.text("DELETE", "/groups/" + group.id(), null);
            out.result(group, () -> List.of(out.say("Deleted {0}.", "{0} 모임을 삭제했습니다.", group.name())));
            return 0;
        }
    }

    @Command(name = "list", description = "List the groups.")
    static final class ListAll extends StoreAction {
        @Override
        protected int run(Client client, Output out) {
            List<Group> groups = client.all("/groups", Group.class);
            out.result(new Page<>(groups, null), () -> table(groups, out));
            return 0;
        }
    }

    @Command(name = "results", description = "Show every member's standing.")
    static final class Results extends StoreAction {
        @Parameters(paramLabel = "GROUP", description = "Its name.")
        String name;

        @Option(names = "--kind", required = true, paramLabel = "KIND", description = "The kind of game.")
        String kind;

        @picocli.CommandLine.Mixin
        DateRange days;

        @Override
        protected int run(Client client, Output out) {
            List<GroupResults.Row> rows = client.all(
                    days.narrow(Client.query("/groups/" + client.group(name).id() + "/results", "kind", kind), client),
                    GroupResults.Row.class);
            List<LeagueColumn> columns = LeagueColumn.shown(Kinds.named(kind), rows);
            Grid grid = new Grid("l" + "r".repeat(columns.size()))
                    .row(Stream.concat(
                                    Stream.of(out.say("Player", "선수")),
                                    columns.stream()
                                            .map(column -> column.title().in(out.language())))
                            .toArray());
            rows.forEach(row -> grid.row(Stream.concat(
                            Stream.of(row.player().name()), columns.stream().map(column -> column.text(row)))
                    .toArray()));
            out.result(new Page<>(rows, null), grid::lines);
            return 0;
        }
    }
}
