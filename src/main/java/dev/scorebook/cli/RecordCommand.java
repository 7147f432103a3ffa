package dev.scorebook.cli;

import dev.scorebook.api.Dates;
import dev.scorebook.club.players.Name;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Table;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "record",
        description = "Store a game.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook record bowling '8- 43 8/ 4/ 26 X 9- X 8/ XXX' --player Mina",
            "  scorebook record bowling total:113 --player Joon --date 2026-03-01",
            "  scorebook record x01 '140 60 T20 S20 S1 45 80@2' -o start=301 --player Mina --player Joon",
            "  scorebook record darts '1S 5S 2D* 1S 3T 1S' --player Mina --player Joon"
        })
final class RecordCommand extends StoreAction {
    @Parameters(index = "0", paramLabel = "KIND", description = "bowling, darts, x01 or cricket.")
    String kind;

    @Parameters(index = "1", paramLabel = "NOTATION", description = "The moves, in the order they were made.")
    String notation;

    @Option(
            names = "--player",
            required = true,
            arity = "1..*",
            paramLabel = "NAME",
            description = "One for each seat. A new name becomes a player.")
    List<String> players;

    @Option(names = "--date", paramLabel = "DATE", description = "2026-03-01 or 2026-03-01T19:00 (default: now).")
    @Nullable
    String date;

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            description = "An option of the kind.")
    Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--group", paramLabel = "GROUP", description = "The league or class that the game belongs to.")
    @Nullable
    String group;

    @Override
    protected void check(Output out) {
        Scoring.of(Table.of(kind, options, players.size()), notation);
        players.forEach(Name::of);
        if (date != null) {
            Dates.moment("--date", date, ZoneOffset.UTC);
        }
    }

    @Override
    protected int run(Client client, Output out) {
        GameView game = client.post(
                "/games",
                new GameBodies.NewGame(
                        kind, players, new LinkedHashMap<>(options), date, notation, client.groupId(group)),
                GameView.class);
        out.result(
                game,
                () -> Stream.concat(
                                Sheets.lines(game, out).stream(),
                                Stream.of(out.say("Recorded as game {0}", "게임 {0}(으)로 기록했습니다", game.id())))
                        .toList());
        return 0;
    }
}
