package dev.scorebook.club.season;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.scorebook.rules.Phrase;
import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;

/**
 * A prize of a night or a season. Equals share it.
 *
 * @param value what it was won with
 */
public record Award(Prize prize, List<UUID> players, BigDecimal value) {

    /** In the order in which they are given. */
    public enum Prize {
        WINNER("winner", "Winner", "우승"),
        HIGH_GAME("highGame", "High game", "하이 게임"),
        HIGH_SERIES("highSeries", "High series", "하이 시리즈"),
        HANDICAP_GAME("handicapGame", "High game with handicap", "핸디 하이 게임"),
        HANDICAP_SERIES("handicapSeries", "High series with handicap", "핸디 하이 시리즈"),
        OVER_AVERAGE("overAverage", "Most over average", "에버 대비 최고"),
        MOST_IMPROVED("mostImproved", "Most improved", "기량 향상"),
        FULL_ATTENDANCE("fullAttendance", "Full attendance", "개근");

        private final String id;
        private final String en;
        private final String ko;

        Prize(String id, String en, String ko) {
            this.id = id;
            this.en = en;
            this.ko = ko;
        }

        @JsonValue
        public String id() {
            return id;
        }

        public Phrase title() {
            return new Phrase(en, ko);
        }
    }

    /** The value as it is read out. */
    public String figure() {
        return (prize == Prize.OVER_AVERAGE || prize == Prize.MOST_IMPROVED ? "+" : "") + Means.shown(value);
    }
}
