package dev.scorebook.cli;

import dev.scorebook.api.Page;
import dev.scorebook.cli.play.Screen;
import dev.scorebook.game.GameView;
import dev.scorebook.game.ReplayStep;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Step through a game, move by move. A typing game plays back at its own pace.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook replay GAME_ID",
            "  scorebook replay GAME_ID --step",
            "  scorebook replay GAME_ID --speed 4"
        })
final class ReplayCommand extends StoreAction {
    @Parameters(paramLabel = "GAME", description = "The game's id, as record and history show it.")
    String id;

    @Option(names = "--step", description = "Wait for Enter after each move.")
    boolean step;

    @Option(
            names = "--speed",
            paramLabel = "TIMES",
            description = "How many times as fast a timed game plays back (default: 1).")
    double speed = 1;

    @Override
    protected void check(Output out) {
        Client.game(id);
        if (Double.isNaN(speed) || speed <= 0) {
            throw Refusal.badRequest("--speed must be above 0", "--speed는 0보다 커야 합니다");
        }
    }

    @Override
    protected int run(Client client, Output out) {
        GameView game = client.get(Client.game(id), GameView.class);
        List<ReplayStep> moves = client.all(Client.game(id) + "/replay", ReplayStep.class);
        if (out.json()) {
            out.result(new Page<>(moves, null), List::of);
            return 0;
        }
        out.print(List.of(
                Kinds.named(game.kind()).title().in(out.language()) + ", "
                        + client.times().format(game.playedAt()),
                ""));
        KindView.of(game.kind())
                .playback()
                .filter(timed -> !step && client.isSignedIn())
                .ifPresentOrElse(
                        timed -> playBack(timed, client.scorecard(game.id()), out),
                        () -> stepThrough(table(game, moves, out), out));
        out.print(List.of(""));
        out.print(Sheets.lines(game, out));
        return 0;
    }

    private void playBack(KindView.Playback playback, Scorecard card, Output out) {
        if (!card.keepsEveryMove()) {
            out.note(out.say("This game is too large to play back.", "게임이 너무 커서 재생할 수 없습니다."));
            return;
        }
        try (Screen screen = new Screen(out)) {
            playback.run(card, screen, speed);
        } catch (Screen.Left left) {
            out.note(out.say("Skipped to the end.", "끝으로 건너뜁니다."));
        }
    }

    private static List<String> table(GameView game, List<ReplayStep> moves, Output out) {
        Grid grid = new Grid("rlll" + "r".repeat(game.seats().size()));
        Stream<String> scoreTitles = game.seats().size() == 1
                ? Stream.of(out.say("Score", "점수"))
                : game.seats().stream().map(seat -> seat.player().name());
        grid.row(Stream.concat(
                        Stream.of("#", out.say("Player", "선수"), out.say("Where", "위치"), out.say("Move", "기록")),
                        scoreTitles)
                .toArray());
        KindView view = KindView.of(game.kind());
        for (ReplayStep move : moves) {
            grid.row(Stream.concat(
                            Stream.of(
                                    move.move(),
                                    game.seats().get(view.seatOf(move)).player().name(),
                                    move.place(),
                                    view.announce(move.notation(), out)),
                            move.scores().stream())
                    .toArray());
        }
        return grid.lines();
    }

    private void stepThrough(List<String> table, Output out) {
        Lines keys = step ? new Lines(out.shell().in()) : null;
        for (int line = 0; line < table.size(); line++) {
            out.print(List.of(table.get(line)));
            if (keys != null && line > 0 && keys.hasNext()) {
                keys.next();
            }
        }
    }
}
