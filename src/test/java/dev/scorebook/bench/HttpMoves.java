package dev.scorebook.bench;

import dev.scorebook.Wire;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Single moves over HTTP, each client with a token of its own and an idempotency key a move. */
final class HttpMoves {
    private HttpMoves() {}

    /** @return the median of moves a second */
    static double measure(League league, Report report) {
        List<String> tokens;
        try (Wire admin = league.node.asAdmin()) {
            tokens = IntStream.range(0, Load.CLIENTS)
                    .mapToObj(client -> admin.post("/players", "{\"name\":\"Client " + client + "\"}")
                            .ok()
                            .get("id")
                            .asText())
                    .map(id -> admin.post("/players/" + id + "/tokens", "")
                            .ok()
                            .get("token")
                            .asText())
                    .toList();
        }
        Load.wired(league.node.port, tokens::get, wires -> {
            Load.warmUp(Bench.WARM_UP.multipliedBy(2), client -> bowl(league, wires.get(client), client));
            return wires;
        });
        bowl(league, tokens, Bench.ROUND);
        List<Double> rounds = IntStream.range(0, Bench.ROUNDS)
                .mapToObj(round -> bowl(league, tokens, Bench.ROUND))
                .sorted()
                .toList();
        league.check();
        double median = rounds.get(Bench.ROUNDS / 2);
        report.note("Moves over HTTP: %.0f a second (%.0f to %.0f)."
                .formatted(median, rounds.get(0), rounds.get(Bench.ROUNDS - 1)));
        return median;
    }

    private static double bowl(League league, List<String> tokens, Duration length) {
        return Load.wired(
                league.node.port,
                tokens::get,
                wires -> Load.throughput(
                        length,
                        client -> bowl(league, wires.get(client), client),
                        () -> League.awaitBoards(wires.get(0))));
    }

    private static int bowl(League league, Wire wire, int client) {
        Bowled game = Bowled.by(ThreadLocalRandom.current());
        String id = wire.post("/games", game.start("Client " + client, 0))
                .ok()
                .get("id")
                .asText();
        for (int ball = 0; ball < game.balls().size(); ball++) {
            wire.send("POST", "/games/" + id + "/moves", game.move(ball), id + ball)
                    .require();
        }
        league.bowled(game.score());
        return game.balls().size();
    }
}
