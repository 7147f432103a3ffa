package dev.scorebook.club.players;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.Arrays;
import java.util.Locale;

/** Each role may do all that the ones before it may. */
public enum Role {
    PLAYER,
    REFEREE,
    ADMIN;

    @JsonCreator
    public static Role of(String id) {
        return Arrays.stream(values())
                .filter(role -> role.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest(
                                "role must be player, referee or admin, not {0}",
                                "역할은 player, referee, admin 중 하나여야 합니다. 받은 값: {0}", Phrase.quote(id))
                        .about("role"));
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase title() {
        return switch (this) {
            case PLAYER -> Phrase.of("player", "선수");
            case REFEREE -> Phrase.of("referee", "심판");
            case ADMIN -> Phrase.of("admin", "관리자");
        };
    }

    public boolean atLeast(Role other) {
        return compareTo(other) >= 0;
    }
}
