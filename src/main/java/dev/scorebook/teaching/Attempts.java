package dev.scorebook.teaching;

import com.fasterxml.jackson.annotation.JsonValue;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import dev.scorebook.store.Remembered;
import dev.scorebook.store.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How each pupil stands with an assignment. It reads the games themselves, so it is never behind. */
@Component
public final class Attempts {
    private static final int REMEMBERED = 20_000;
    private static final String BEGUN = """
            select %s, a.game, e.seq, e.at from assignment_games a join events started on started.game = a.game and started.seq = 1,
                lateral (select seq, at from events where game = a.game order by seq desc limit 1) e
            where ? order by started.position""".formatted(Merges.heirOf("a.player"));
    private static final double LEAST_ACCURACY = 0.9;

    /** A pupil who closes the window says nothing, so this long a silence counts as having stopped. */
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(5);

    public enum State {
        DONE,
        PLAYING,
        STOPPED,
        NOT_BEGUN;

        @JsonValue
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public Phrase title() {
            return switch (this) {
                case DONE -> Phrase.of("done", "완료");
                case PLAYING -> Phrase.of("typing", "하는 중");
                case STOPPED -> Phrase.of("stopped", "중단");
                case NOT_BEGUN -> Phrase.of("not begun", "시작 전");
            };
        }
    }

    /**
     * @param game the best that is finished: one without a flag first, then an accurate one, then the fastest
     * @param flag {@code paste}, {@code too_fast} or {@code more_time_than_passed}
     * @param passed whether that game has no flag and is accurate
     * @param lines those submitted in the game begun last, whose last event was at {@code lastAt}
     * @param of all of that game's lines; null for a timed test, which has no last one
     */
    @Schema(name = "AssignmentResult")
    public record Result(
            Player.Tag player,
            State state,
            int attempts,
            @Nullable UUID game,
            @Nullable Double kpm,
            @Nullable Double accuracy,
            @Nullable String flag,
            boolean passed,
            @Nullable Integer lines,
            @Nullable Integer of,
            @Nullable Instant lastAt) {
        /** The state as a teacher reads it, for whom a game that fails is not done. */
        public Phrase standing() {
            return state == State.DONE && !passed ? Phrase.of("not passed", "미통과") : state.title();
        }

        /** What a teacher should know before trusting the speed, the gravest first. */
        public List<Phrase> warnings() {
            List<Phrase> warnings = new ArrayList<>();
            if (flag != null) {
                warnings.add(
                        switch (flag) {
                            case "paste" -> Phrase.of("pasted", "붙여넣기");
                            case "too_fast" -> Phrase.of("too fast", "너무 빠름");
                            default -> Phrase.of("clock wrong", "시간 이상");
                        });
            }
            if (game != null && !isAccurate(accuracy)) {
                warnings.add(Phrase.of("inaccurate", "정확도 낮음"));
            }
            return warnings;
        }
    }

    record Attempt(
            UUID game,
            Status status,
            Speed speed,
            int lines,
            @Nullable Integer of,
            Instant lastAt) {
        boolean passed() {
            return status == Status.FINISHED && speed.flag() == null && isAccurate(speed.accuracy());
        }
    }

    /** As much of the sheet as a teacher's table shows. */
    record Speed(
            @Nullable Double kpm,
            @Nullable Double accuracy,
            @Nullable String flag) {
        static final Speed NONE = new Speed(null, null, null);

        static final Comparator<Speed> MERIT = Comparator.comparing((Speed speed) -> speed.flag() == null)
                .thenComparing(speed -> isAccurate(speed.accuracy()))
                .thenComparing(speed -> Objects.requireNonNullElse(speed.kpm(), 0.0));
    }

    private record Lines(List<Line> lines) {}

    private record Line(@Nullable String typed) {}

    private record Version(UUID game, int seq) {}

    private record Begun(UUID player, Version version, Instant lastAt) {}

    private final JdbcClient jdbc;
    private final Games games;
    private final Clock clock;

    /** A teacher's page asks again every other second, and few games have moved by then. */
    private final Remembered<Cache<Version, Attempt>> folded;

    Attempts(JdbcClient jdbc, Games games, Database database, Clock clock) {
        folded = new Remembered<>(
                database, () -> Caffeine.newBuilder().maximumSize(REMEMBERED).build());
        this.jdbc = jdbc;
        this.games = games;
        this.clock = clock;
    }

    /** A row for every member, in the group's order. */
    public List<Result> results(Assignment assignment, List<Player.Tag> members) {
        Map<UUID, List<Begun>> byPupil =
                begun("a.assignment = ?", assignment.id()).stream().collect(Collectors.groupingBy(Begun::player));
        return members.stream()
                .map(member -> result(
                        member,
                        byPupil.getOrDefault(member.id(), List.of()).stream()
                                .map(this::attempt)
                                .filter(attempt -> attempt.status() != Status.VOID)
                                .toList()))
                .toList();
    }

    /** Void ones too. */
    List<Attempt> of(Assignment assignment, UUID pupil) {
        return begun("a.assignment = ? and a.player = any(" + Merges.idsOf("?") + ")", assignment.id(), pupil).stream()
                .map(this::attempt)
                .toList();
    }

    private static boolean isAccurate(@Nullable Double accuracy) {
        return accuracy != null && accuracy >= LEAST_ACCURACY;
    }

    private Result result(Player.Tag pupil, List<Attempt> attempts) {
        Optional<Attempt> best = attempts.stream()
                .filter(attempt -> attempt.status() == Status.FINISHED)
                .max(Comparator.comparing(Attempt::speed, Speed.MERIT));
        Optional<Attempt> latest = attempts.stream().reduce((earlier, later) -> later);
        Speed speed = best.map(Attempt::speed).orElse(Speed.NONE);
        return new Result(
                pupil,
                best.isPresent() ? State.DONE : unfinished(attempts),
                attempts.size(),
                best.map(Attempt::game).orElse(null),
                speed.kpm(),
                speed.accuracy(),
                speed.flag(),
                best.filter(Attempt::passed).isPresent(),
                latest.map(Attempt::lines).orElse(null),
                latest.map(Attempt::of).orElse(null),
                latest.map(Attempt::lastAt).orElse(null));
    }

    private State unfinished(List<Attempt> attempts) {
        Instant lately = clock.instant().minus(LONGEST_SILENCE);
        boolean typing = attempts.stream()
                .anyMatch(attempt ->
                        attempt.status() == Status.PLAYING && attempt.lastAt().isAfter(lately));
        return typing ? State.PLAYING : attempts.isEmpty() ? State.NOT_BEGUN : State.STOPPED;
    }

    private Attempt attempt(Begun begun) {
        return folded.get().get(begun.version(), version -> {
            Scorecard card = games.read(version.game(), version.seq());
            Object sheet = card.play().sheet(0);
            List<Line> lines = Json.LENIENT.convertValue(sheet, Lines.class).lines();
            boolean timed = card.table().setup().timed();
            return new Attempt(
                    card.id(),
                    card.status(),
                    Json.LENIENT.convertValue(sheet, Speed.class),
                    (int) lines.stream().filter(line -> line.typed() != null).count(),
                    timed ? null : Integer.valueOf(lines.size()),
                    begun.lastAt());
        });
    }

    /** In the order in which they were begun. */
    private List<Begun> begun(String condition, Object... values) {
        return Sql.of(BEGUN, Sql.of(condition, values))
                .on(jdbc)
                .query((row, number) -> new Begun(
                        row.getObject(1, UUID.class),
                        new Version(row.getObject(2, UUID.class), row.getInt(3)),
                        Instant.parse(row.getString(4))))
                .list();
    }
}
