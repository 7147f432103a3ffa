package dev.scorebook.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.Arrays;
import java.util.Locale;

public enum Status {
    PLAYING(Phrase.of("playing", "진행 중")),
    FINISHED(Phrase.of("finished", "종료")),
    ABANDONED(Phrase.of("abandoned", "중단")),
    VOID(Phrase.of("void", "무효"));

    @SuppressWarnings("ImmutableEnumChecker") // A record of two strings.
    private final Phrase title;

    Status(Phrase title) {
        this.title = title;
    }

    @JsonCreator
    public static Status of(String id) {
        return Arrays.stream(values())
                .filter(status -> status.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest(
                                "status must be playing, finished, abandoned or void, not {0}",
                                "status는 playing, finished, abandoned, void 중 하나여야 합니다. 받은 값: {0}", Phrase.quote(id))
                        .about("status"));
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase title() {
        return title;
    }
}
