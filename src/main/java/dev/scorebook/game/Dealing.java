package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Digests;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The dealer of one command. It notes the games that are launched. */
final class Dealing implements Dealer {

    private record Launch(UUID game, String kind) {}

    private final Decider source;
    private final UUID game;
    private final int firstSeq;
    private final List<Launch> launches = new ArrayList<>();

    /** @param firstSeq that of the command's first event */
    Dealing(Decider source, UUID game, int firstSeq) {
        this.source = source;
        this.game = game;
        this.firstSeq = firstSeq;
    }

    @Override
    public int between(int least, int most) {
        return source.random().nextInt(least, most + 1);
    }

    @Override
    public Library library() {
        return source.library();
    }

    @Override
    public UUID launch(String kind) {
        UUID launched = Digests.id("launch\n" + game + "\n" + (firstSeq + launches.size()));
        launches.add(new Launch(launched, kind));
        return launched;
    }

    List<GameCommand.StartGame> launches(List<UUID> players, Caller by) {
        return launches.stream()
                .map(launch -> GameCommand.StartGame.of(
                        launch.game(),
                        Request.by(by),
                        Table.of(launch.kind(), Map.of(), players.size()),
                        players,
                        new GameCommand.Origin.Launched(game)))
                .toList();
    }
}
