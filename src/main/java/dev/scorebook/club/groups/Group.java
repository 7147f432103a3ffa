package dev.scorebook.club.groups;

import dev.scorebook.api.Body;
import dev.scorebook.club.players.Player;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A club or a class.
 *
 * @param average null where all earlier games count
 */
public record Group(
        UUID id,
        String name,
        List<Player.Tag> members,
        @Nullable Handicap handicap,
        @Nullable AverageRule average,
        SeasonRule season) {
    public static final Phrase NOUN = Phrase.of("group", "모임");

    public AverageRule averageRule() {
        return Objects.requireNonNullElse(average, AverageRule.ALL_GAMES);
    }

    /** A bowler gets {@code percent} of what their average is short of {@code base}. */
    public record Handicap(int base, int percent) {
        private static final int HIGHEST_BASE = 300;

        Handicap checked() {
            if (base < 1 || base > HIGHEST_BASE || percent < 1 || percent > 100) {
                throw Refusal.badRequest(
                                "a handicap has a base from 1 to 300, and a percent from 1 to 100",
                                "핸디캡의 기준 점수는 1~300, 비율은 1~100이어야 합니다")
                        .about("handicap");
            }
            return this;
        }

        /** Fractions are dropped from the average, and from the result. */
        public int of(long pins, long games) {
            return (int) Math.max(0, (base - pins / games) * percent / 100);
        }
    }

    /** @param kind the one that its page opens on until it has games, such as {@code typing} for a class */
    @Body
    public record NewGroup(
            @Body.Required @Nullable String name,
            @Nullable List<String> members,
            @Nullable Handicap handicap,
            @Nullable AverageRule average,
            @Nullable SeasonRule season,
            @Nullable String kind) {}

    /** What is sent to change a group. {@code members} replaces the whole list, and then {@code add} and {@code drop} change it by name, which loses nobody who has joined meanwhile. */
    @Body
    @Schema(name = "GroupChange")
    public record Details(
            @Nullable String name,
            @Nullable List<String> members,
            @Nullable Handicap handicap,
            @Nullable AverageRule average,
            @Nullable SeasonRule season,
            @Nullable List<String> add,
            @Nullable List<String> drop) {}
}
