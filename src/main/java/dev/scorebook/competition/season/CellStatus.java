package dev.scorebook.competition.season;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

public enum CellStatus {
    EMPTY,
    PLAYING,
    PLAYED,
    ABSENT,
    VACANT;

    static CellStatus of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
