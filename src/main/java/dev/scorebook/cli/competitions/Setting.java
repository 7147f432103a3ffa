package dev.scorebook.cli.competitions;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.cli.TextFile;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The subcommands that make a competition, and change it as a whole. */
final class Setting {
    private Setting() {}

    @Command(name = "add", description = "Make one from its JSON.")
    static final class Add extends StoreAction {
        @Parameters(
                index = "0",
                paramLabel = "FILE",
                description = "The body of POST /competitions, or - for standard input.")
        String file;

        @Override
        protected int run(Client client, Output out) {
            OneCompetition.show(
                    client.post(
                            "/competitions",
                            OneCompetition.json(TextFile.read(file, out.shell()), file),
                            CompetitionView.class),
                    out);
            return 0;
        }
    }

    @Command(name = "entrant", description = "Add an entrant, or change or withdraw the one that is named.")
    static final class Entrant extends OneCompetition {
        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "ENTRANT",
                description = "Its name or its number. Without it, one is added.")
        @Nullable
        String side;

        @Option(names = "--name", paramLabel = "NAME", description = "What it is to be called.")
        @Nullable
        String name;

        @Option(names = "--player", paramLabel = "NAME[=AVERAGE]", description = "Its whole roster, in order.")
        @Nullable
        List<String> players;

        @Option(names = "--guest", description = "Its players are guests.")
        boolean guest;

        @Option(
                names = "--reason",
                paramLabel = "TEXT",
                description = "Needed where it would change a finished fixture.")
        @Nullable
        String reason;

        @Option(names = "--withdraw", description = "Take it out.")
        boolean withdraw;

        @Override
        void run(Remote remote) {
            if (withdraw && side == null) {
                throw Refusal.badRequest("name the entrant to withdraw", "뺄 참가자를 지정하세요");
            }
            CompetitionBodies.EntrantChange body = new CompetitionBodies.EntrantChange(
                    name,
                    players == null
                            ? null
                            : players.stream()
                                    .map(player -> given(player, guest))
                                    .toList(),
                    null,
                    reason);
            remote.change(
                    side == null ? "POST" : withdraw ? "DELETE" : "PATCH",
                    "/entrants" + (side == null ? "" : "/" + remote.entrant(side)),
                    withdraw
                            ? null
                            : side == null
                                    ? new CompetitionBodies.Latecomer(name, body.players(), null, reason)
                                    : body);
        }
    }

    @Command(name = "draw", description = "Deal a meet's entrants into teams.")
    static final class Draw extends OneCompetition {
        @Parameters(index = "1", paramLabel = "TEAMS", description = "How many, or by hand as [[1,4],[2,3]].")
        String teams;

        @Override
        void run(Remote remote) {
            remote.change("POST", "/draw", new CompetitionBodies.Teams(json(teams, "TEAMS"), null));
        }
    }

    @Command(name = "round", description = "Move a round and those after it, or draw a position round.")
    static final class Round extends OneCompetition {
        @Parameters(index = "1", paramLabel = "ROUND", description = "Its number.")
        int round;

        @Parameters(index = "2", paramLabel = "DATE|draw", description = "Its new date, or the word draw.")
        String date;

        @Option(
                names = "--reason",
                paramLabel = "TEXT",
                description = "Needed where it would change a finished fixture.")
        @Nullable
        String reason;

        @Override
        void run(Remote remote) {
            if (date.equals("draw")) {
                remote.change("POST", "/rounds/" + round + "/draw", null);
            } else {
                remote.change("PATCH", "/rounds/" + round, new CompetitionBodies.NewDate(date, reason));
            }
        }
    }

    @Command(name = "rules", description = "Change rules from a round on.")
    static final class ChangeRules extends OneCompetition {
        @Parameters(
                index = "1",
                paramLabel = "JSON",
                description = "Such as {\"handicap\": {\"base\": 220, \"percent\": 90}}.")
        String rules;

        @Option(
                names = "--from-round",
                required = true,
                paramLabel = "N",
                description = "The first round that they hold for.")
        int fromRound;

        @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why. It stays in the record.")
        String reason;

        @Override
        void run(Remote remote) {
            remote.change(
                    "POST",
                    "/rules",
                    Json.mapper()
                            .createObjectNode()
                            .put("fromRound", fromRound)
                            .put("reason", reason)
                            .set("rules", json(rules, "JSON")));
        }
    }

    @Command(name = "rename", description = "Rename it.")
    static final class Rename extends OneCompetition {
        @Parameters(index = "1", paramLabel = "NAME", description = "Its new name.")
        String name;

        @Override
        void run(Remote remote) {
            remote.change("PATCH", "", new CompetitionBodies.Renaming(name, null));
        }
    }

    @Command(name = "cancel", description = "Cancel it. Its games stay as they are.")
    static final class Cancel extends OneCompetition {
        @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why. It stays in the record.")
        String reason;

        @Override
        void run(Remote remote) {
            remote.change("POST", "/cancel", new CompetitionBodies.Reason(reason));
        }
    }

    private static CompetitionBodies.GivenPlayer given(String written, boolean guest) {
        boolean rated = written.matches(".+=\\d+");
        int end = rated ? written.lastIndexOf('=') : written.length();
        return CompetitionBodies.GivenPlayer.of(
                written.substring(0, end),
                rated ? Integer.valueOf(Notation.number(written.substring(end + 1))) : null,
                guest,
                false);
    }
}
