package dev.scorebook.cli.competitions;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.cli.TextFile;
import dev.scorebook.club.players.Name;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.FixtureView;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The subcommands that enter something for one fixture. */
final class Playing {
    private Playing() {}

    @Command(name = "enter", description = "Type in results, all or none.")
    static final class Enter extends OneFixture {
        @Parameters(
                index = "2..*",
                paramLabel = "PLAYER=SCORES",
                description =
                        "Such as Mina=170,,absent, or Mina/Sam=150 where Sam stands in. An entrant's number and a position, as in 2.3=, names one too.")
        List<String> lines = new ArrayList<>();

        @Option(names = "--file", paramLabel = "FILE", description = "The API's JSON for the lines, in their place.")
        @Nullable
        String file;

        @Option(names = "--reason", paramLabel = "TEXT", description = "Needed to change a cell that is filled.")
        @Nullable
        String reason;

        @Option(names = "--dry-run", description = "Show the result, and store nothing.")
        boolean dryRun;

        @Override
        void run(Remote remote) {
            if ((file == null) == lines.isEmpty()) {
                throw Refusal.badRequest("give either PLAYER=SCORES or --file", "선수=점수 또는 --file 중 하나를 지정하세요");
            }
            if (file != null && reason != null) {
                throw Refusal.badRequest(
                        "with --file, the reason goes in the file's \"reason\"",
                        "--file을 쓸 때는 사유를 파일의 \"reason\"에 적으세요");
            }
            FixtureView stored = remote.fixture(id);
            Object body = file != null
                    ? json(TextFile.read(file, remote.out().shell()), file)
                    : new CompetitionBodies.TypedLines(
                            lines.stream().map(line -> line(line, stored)).toList(), null, reason);
            remote.enter(id, Client.query("/lines", "dryRun", dryRun), body);
        }
    }

    @Command(name = "start", description = "Start a game of a fixture, or link one that exists.")
    static final class Start extends OneFixture {
        @Parameters(
                index = "2",
                arity = "0..1",
                paramLabel = "NOTATION",
                description = "Its moves, or a result such as 2-1.")
        @Nullable
        String notation;

        @Option(
                names = "--slot",
                paramLabel = "N",
                description = "Its number in the series or on the card (default: 1).")
        @Nullable
        Integer slot;

        @Option(
                names = "--player",
                paramLabel = "NAME",
                description = "In order of seat (default: those whose turn it is).")
        @Nullable
        List<String> players;

        @Option(
                names = {"-o", "--option"},
                paramLabel = "KEY=VALUE",
                description = "Such as legs=5, for a longer final.")
        Map<String, String> options = new HashMap<>();

        @Option(
                names = "--reason",
                paramLabel = "TEXT",
                description = "Needed where it would change a finished fixture.")
        @Nullable
        String reason;

        @Option(names = "--game", paramLabel = "GAME", description = "The id of a game to link.")
        @Nullable
        String game;

        @Override
        void run(Remote remote) {
            Output out = remote.out();
            GameView started = remote.client()
                    .post(
                            remote.pathOf(id) + "/games",
                            new CompetitionBodies.SlotGame(
                                    slot,
                                    players,
                                    options.isEmpty() ? null : Map.copyOf(options),
                                    notation,
                                    game,
                                    null,
                                    reason),
                            GameView.class);
            out.result(
                    started,
                    () -> Stream.concat(
                                    Sheets.lines(started, out).stream(),
                                    Stream.of(out.say("Game {0}", "게임 {0}", started.id())))
                            .toList());
        }
    }

    @Command(name = "forfeit", description = "Have a side forfeit a fixture, or take that back.")
    static final class Forfeit extends OneFixture {
        @Parameters(
                index = "2",
                arity = "0..1",
                paramLabel = "ENTRANT",
                description = "Its name or its number. Without it, the forfeit is taken back.")
        @Nullable
        String side;

        @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why. It stays in the record.")
        String reason;

        @Override
        void run(Remote remote) {
            remote.enter(
                    id,
                    "/forfeit",
                    new CompetitionBodies.Forfeit(side == null ? null : Integer.valueOf(remote.entrant(side)), reason));
        }
    }

    @Command(name = "settle", description = "Settle a knockout's fixture whose winner has changed.")
    static final class Settle extends OneFixture {
        @Parameters(
                index = "2",
                paramLabel = "keep|replay",
                description = "Let the bracket stand, or follow the new result and drop what came after.")
        String decision;

        @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why. It stays in the record.")
        String reason;

        @Override
        void run(Remote remote) {
            remote.enter(id, "/settle", new CompetitionBodies.Settlement(decision, reason));
        }
    }

    private static CompetitionBodies.TypedLine line(String written, FixtureView fixture) {
        int equals = written.lastIndexOf('=');
        if (equals < 1) {
            throw Refusal.badRequest(
                    "a line is written as Mina=170,190,absent, not {0}",
                    "Mina=170,190,absent처럼 적습니다. 받은 값: {0}", Phrase.quote(written));
        }
        String[] who = written.substring(0, equals).split("/", 2);
        List<@Nullable Object> scores = Stream.of(written.substring(equals + 1).split(",", -1))
                .map(String::strip)
                .<@Nullable Object>map(
                        score -> score.isEmpty() ? null : score.matches("\\d{1,4}") ? Integer.valueOf(score) : score)
                .toList();
        for (FixtureView.Side side : fixture.sides()) {
            for (FixtureView.Line line : side.lines()) {
                if (who[0].equals(side.entrant() + "." + line.position())
                        || line.cells().stream()
                                .anyMatch(cell -> cell.player() != null
                                        && Name.of(cell.player().name())
                                                .key()
                                                .equals(Name.of(who[0]).key()))) {
                    return new CompetitionBodies.TypedLine(
                            side.entrant(),
                            line.position(),
                            who.length > 1 ? CompetitionBodies.GivenPlayer.called(who[1]) : null,
                            scores);
                }
            }
        }
        throw Refusal.badRequest(
                "{0} has no line in fixture {1}", "{0} 선수는 경기 {1} 명단에 없습니다", Phrase.quote(who[0]), fixture.fixture());
    }
}
