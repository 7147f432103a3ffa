package dev.scorebook.bench;

import dev.scorebook.game.GameBodies;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** A made-up game of bowling, scored here and not by the product, so that results can be checked. */
public record Bowled(List<Integer> balls) {
    public static Bowled by(Random random) {
        List<Integer> balls = new ArrayList<>();

        for (int frame = 1; frame <= 10; frame++) {

            int first = roll(balls, 10, random);
            int second = first < 10 ? roll(balls, 10 - first, random) : 0;
            if (frame == 10 && first + second == 10) {
                int bonus = roll(balls, 10, random);
                if (first == 10) {
                    roll(balls, bonus == 10 ? 10 : 10 - bonus, random);
                }
            }
        }
        return new Bowled(balls);
    }

    public int score() {
        int score = 0;
        for (int frame = 1, first = 0; frame <= 10; frame++, first += balls.get(first) == 10 ? 1 : 2) {
            int two = balls.get(first) + balls.get(first + 1);
            score += two >= 10 ? two + balls.get(first + 2) : two;
        }
        return score;
    }

    /** The same game had its last ball missed, which is always legal. */
    public Bowled endingInAMiss() {
        List<Integer> others = new ArrayList<>(balls);
        others.set(others.size() - 1, 0);
        return new Bowled(others);
    }

    private static int roll(List<Integer> balls, int standing, Random random) {
        int pins = Math.min(standing, Math.max(random.nextInt(standing + 2), random.nextInt(standing + 2)));
        balls.add(pins);
        return pins;
    }

    public String firstBalls(int count) {
        return balls.stream().limit(count).map(String::valueOf).collect(Collectors.joining(" "));
    }

    public String move(int ball) {
        return "{\"notation\":\"" + balls.get(ball) + "\"}";
    }

    /** The body that starts this game with some balls already rolled. */
    public String start(String player, int rolled) {
        return Json.write(new GameBodies.NewGame(
                "bowling",
                List.of(player),
                Map.of("strikes", "plain"),
                null,
                rolled == 0 ? null : firstBalls(rolled),
                null));
    }
}
