package dev.scorebook.files.imports;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Name;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Digests;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A file changes no stored game. Where it differs from one, it opens a dispute, and only once. */
@Component
record Corrections(Games games) {
    void open(Plan plan, Caller by, Language language) {
        plan.changes().stream()
                .filter(change -> change.dispute() == null)
                .forEach(change -> dispute(change, by, language));
        plan.dropped().stream().filter(drop -> drop.dispute() == null).forEach(drop -> dispute(drop, by, language));
    }

    private void dispute(Plan.Drop drop, Caller by, Language language) {
        UUID once = DroppedGames.disputeOn(drop.stored().game());
        String reason = Phrase.of(
                        "A file imported later has this player’s day, and no longer this game. If it was not played, void it.",
                        "나중에 가져온 파일에 이 선수의 그날 기록은 있는데 이 게임은 빠져 있습니다. 치지 않은 게임이라면 무효로 처리하세요.")
                .in(language);
        games.send(new GameCommand.OpenDispute(
                drop.stored().game(),
                new Request(once, Digests.hex("dropped").substring(0, 32), by, null),
                once,
                reason,
                null,
                null));
    }

    private void dispute(Plan.Change change, Caller by, Language language) {
        ScoreFile.Game row = change.row();
        UUID once = Plan.Change.disputeId(change.game(), row);
        String reason = Phrase.of(
                        "Line {0} of a file imported later gives {1} ({2}), and this game has {3}.",
                        "나중에 가져온 파일의 {0}번째 줄은 {1}점({2})인데 이 게임은 {3}점입니다.",
                        row.line(),
                        ImportReport.said(row.results()),
                        row.notation(),
                        ImportReport.said(change.results()))
                .in(language);
        games.send(new GameCommand.OpenDispute(
                change.game(),
                new Request(once, row.digest(), by, null),
                once,
                reason,
                null,
                proposal(row, games.view(games.read(change.game())))));
    }

    /** A row is the whole game, or one seat of a game that was exported. */
    private static GameEvent.@Nullable Proposal proposal(ScoreFile.Game row, GameView game) {
        if (row.table().seats() == game.seats().size()) {
            return new GameEvent.Proposal(null, row.notation());
        }
        int seat = game.seats().stream()
                .map(one -> Name.of(one.player().name()).key())
                .toList()
                .indexOf(row.player() == null ? "" : row.player().key());
        return seat < 0 || !row.table().rules().allowsOutOfTurn() ? null : new GameEvent.Proposal(seat, row.notation());
    }
}
