package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Wire;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long after a move falls due its stream has it, and for a finishing move the board. Every game is watched. */
final class Streams {
    private static final int GAMES = 1000;
    private static final int WARM_UPS = 3;
    /** Looking at the board costs more than a move does, and is not the load that is being measured. */
    private static final int FINISHES_A_LOOK = 3;

    /** A game in play. Its moves are sent one at a time. */
    private static final class Lane {
        String id;
        String bowler;
        Bowled game;
        int rolled;
        final AtomicLongArray due = new AtomicLongArray(32);
    }

    private record Figures(double move, double stream, double board) {}

    private Streams() {}

    static void measure(League league, double perSecond, Report report) throws IOException {
        List<Figures> warm = new ArrayList<>();
        List<Report.Round> againstNone = new ArrayList<>();
        for (int round = -WARM_UPS; round < Bench.ROUNDS; round++) {
            Figures watched = round(league, perSecond, 2 * round, true);
            if (round >= 0) {
                warm.add(watched);
                againstNone.add(new Report.Round(
                        watched.move(),
                        round(league, perSecond, 2 * round + 1, false).move()));
            }
        }
        league.check();
        report.atMost(
                3,
                "a move's p99 with 1,000 streams, at " + Report.figure(perSecond) + " moves a second / with none",
                "ms",
                againstNone);
        report.atMost(
                3,
                "move to stream / the move: p99 in those rounds",
                "ms",
                warm.stream()
                        .map(one -> new Report.Round(one.stream(), one.move()))
                        .toList());
        report.atMost(
                10,
                "move to board / the move: the same",
                "ms",
                warm.stream()
                        .map(one -> new Report.Round(one.board(), one.move()))
                        .toList());
    }

    /** The server finds readers who have left by a heartbeat. Until then they would count against the next round. */
    private static void awaitNoStreams(League league) {
        try (Wire wire = league.node.asAdmin()) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> wire.get("/admin/metrics").require().text().contains("scorebook_streams_open 0"));
        }
    }

    private static Figures round(League league, double perSecond, int round, boolean watched) throws IOException {
        awaitNoStreams(league);
        List<Lane> lanes = start(league, round);
        List<Lane> turns = turns(lanes, new Random(round));
        Queue<Double> toStream = new ConcurrentLinkedQueue<>();
        ExecutorService lookers = Executors.newFixedThreadPool(16);
        Queue<Wire> spare = new ConcurrentLinkedQueue<>(
                Stream.generate(league.node::asAdmin).limit(16).toList());
        Queue<CompletableFuture<Double>> toBoard = new ConcurrentLinkedQueue<>();
        try (Audience audience = new Audience(
                league.node.port,
                league.node.token(),
                lanes.stream().filter(lane -> watched).map(lane -> lane.id).toList(),
                (game, version) -> {
                    long due = lanes.get(game).due.getAndSet(version, 0);
                    if (due != 0) {
                        toStream.add(Load.millisSince(due));
                    }
                })) {
            await().atMost(Duration.ofMinutes(1)).until(() -> !watched || audience.seen() == GAMES);
            List<Double> moves = Load.wired(
                    league.node.port,
                    client -> league.node.token(),
                    wires -> Load.latencies(perSecond, turns.size(), (client, index, due) -> {
                        Lane lane = turns.get(index);
                        synchronized (lane) {
                            lane.due.set(lane.rolled + 2, due);
                            wires.get(client)
                                    .post("/games/" + lane.id + "/moves", lane.game.move(lane.rolled++))
                                    .require();
                            if (lane.rolled == lane.game.balls().size()) {
                                league.bowled(lane.game.score());
                                if (index % FINISHES_A_LOOK == 0) {
                                    toBoard.add(
                                            CompletableFuture.supplyAsync(() -> onBoard(lane, due, spare), lookers));
                                }
                            }
                        }
                    }));
            await().until(() -> !watched || toStream.size() == turns.size());
            return new Figures(
                    Load.p99(moves),
                    watched ? Load.p99(toStream) : 0,
                    Load.p99(toBoard.stream().map(CompletableFuture::join).toList()));
        } finally {
            lookers.shutdown();
            spare.forEach(Wire::close);
        }
    }

    private static double onBoard(Lane lane, long due, Queue<Wire> spare) {
        Wire wire = spare.remove();
        String row = wire.get("/leaderboards/bowling-high?limit=1&fresh=true&around=" + lane.bowler)
                .require()
                .text();
        double took = Load.millisSince(due);
        spare.add(wire);
        assertThat(row).contains(lane.id, "\"value\":" + lane.game.score());
        return took;
    }

    /** Each at another stage, so that games finish all through the round. */
    private static List<Lane> start(League league, int round) {
        Random random = new Random(round);
        try (Wire wire = league.node.asAdmin()) {
            List<Lane> lanes = IntStream.range(0, GAMES)
                    .mapToObj(number -> {
                        Lane lane = new Lane();
                        lane.game = Bowled.by(random);
                        lane.rolled = random.nextInt(lane.game.balls().size());
                        JsonNode started = wire.post(
                                        "/games", lane.game.start("Watched " + round + " " + number, lane.rolled))
                                .ok();
                        lane.id = started.get("id").asText();
                        lane.bowler = started.at("/seats/0/player/id").asText();
                        return lane;
                    })
                    .toList();
            wire.get("/leaderboards/bowling-high?fresh=true").require();
            return lanes;
        }
    }

    /** Uniformly random among the games still in play, until only a fifth are. */
    private static List<Lane> turns(List<Lane> lanes, Random random) {
        int[] left = lanes.stream()
                .mapToInt(lane -> lane.game.balls().size() - lane.rolled)
                .toArray();
        List<Lane> turns = new ArrayList<>();
        for (int playing = GAMES; playing > GAMES / 5; ) {
            int game = random.nextInt(GAMES);
            if (left[game] > 0) {
                turns.add(lanes.get(game));
                playing -= --left[game] == 0 ? 1 : 0;
            }
        }
        return turns;
    }
}
