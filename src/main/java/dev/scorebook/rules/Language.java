package dev.scorebook.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages that players read Scorebook in. */
public enum Language {
    EN,
    KO;

    /** Korean for a tag or locale name such as {@code ko-KR} or {@code ko_KR.UTF-8}, and English for anything else. */
    public static Language of(@Nullable String tag) {
        return tag != null && tag.toLowerCase(Locale.ROOT).matches("ko([-_.].*)?") ? KO : EN;
    }

    public String tag() {
        return name().toLowerCase(Locale.ROOT);
    }
}
