package dev.scorebook.assignments;

import com.fasterxml.jackson.annotation.JsonValue;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.players.Merges;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How each pupil stands with an assignment. It reads the games themselves, so it is never behind. */
@Component
public final class Attempts {
    private static final int REMEMBERED = 20_000;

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
     * @param game the fastest that is finished, one without a flag first
     * @param flag {@code paste}, {@code too_fast} or {@code more_time_than_passed}
     */
    @Schema(name = "AssignmentResult")
    public record Result(
            Player.Tag player,
            State state,
            int attempts,
            @Nullable UUID game,
            @Nullable Double kpm,
            @Nullable Double accuracy,
            @Nullable String flag) {
        private static final double LEAST_ACCURACY = 0.9;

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
            if (game != null && (accuracy == null || accuracy < LEAST_ACCURACY)) {
                warnings.add(Phrase.of("inaccurate", "정확도 낮음"));
            }
            return warnings;
        }
    }

    record Attempt(UUID game, Status status, Speed speed) {}

    /** As much of the sheet as a teacher's table shows. */
    record Speed(
            @Nullable Double kpm,
            @Nullable Double accuracy,
            @Nullable String flag) {}

    private record Version(UUID game, int seq) {}

    private record Begun(UUID player, Version version) {}

    private final JdbcClient jdbc;
    private final Games games;

    /** A teacher's page asks again every other second, and few games have moved by then. */
    private final Cache<Version, Attempt> folded =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();

    Attempts(JdbcClient jdbc, Games games, Database database) {
        database.whenReplaced(replacement -> folded.invalidateAll());
        this.jdbc = jdbc;
        this.games = games;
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

    private static Result result(Player.Tag pupil, List<Attempt> attempts) {
        return attempts.stream()
                .filter(attempt -> attempt.status() == Status.FINISHED)
                .max(Comparator.comparing((Attempt attempt) -> attempt.speed().flag() == null)
                        .thenComparing(attempt ->
                                Objects.requireNonNullElse(attempt.speed().kpm(), 0.0)))
                .map(best -> new Result(
                        pupil,
                        State.DONE,
                        attempts.size(),
                        best.game(),
                        best.speed().kpm(),
                        best.speed().accuracy(),
                        best.speed().flag()))
                .orElseGet(() -> new Result(
                        pupil,
                        attempts.isEmpty()
                                ? State.NOT_BEGUN
                                : attempts.stream().anyMatch(attempt -> attempt.status() == Status.PLAYING)
                                        ? State.PLAYING
                                        : State.STOPPED,
                        attempts.size(),
                        null,
                        null,
                        null,
                        null));
    }

    private Attempt attempt(Begun begun) {
        return folded.get(begun.version(), version -> {
            Scorecard card = games.read(version.game(), version.seq());
            return new Attempt(
                    card.id(),
                    card.status(),
                    Json.LENIENT.convertValue(card.play().sheet(0), Speed.class));
        });
    }

    private List<Begun> begun(String condition, Object... values) {
        return jdbc.sql("select " + Merges.heirOf("a.player")
                        + ", a.game, e.seq from assignment_games a, lateral (select seq from events where game = a.game order by seq desc limit 1) e where "
                        + condition + " order by a.game")
                .params(values)
                .query((row, number) -> new Begun(
                        row.getObject(1, UUID.class), new Version(row.getObject(2, UUID.class), row.getInt(3))))
                .list();
    }
}
