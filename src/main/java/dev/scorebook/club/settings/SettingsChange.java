package dev.scorebook.club.settings;

import dev.scorebook.api.Body;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Named;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field that is left out stays as it is.
 *
 * @param name empty for none
 */
@Body
public record SettingsChange(
        @Nullable String name,
        @Nullable List<String> kinds,
        @Nullable String zone,
        @Named("public") @Nullable Boolean open) {
    private static final int LONGEST_NAME = 100;

    /** The same with each value in its stored form, or a refusal. */
    public SettingsChange checked() {
        return new SettingsChange(
                name == null ? null : name.isBlank() ? "" : Refusal.reading("name", () -> clubName(name)),
                kinds == null ? null : Refusal.reading("kinds", () -> known(kinds)),
                zone == null
                        ? null
                        : Refusal.reading("zone", () -> zoneNamed("zone", zone)).getId(),
                open);
    }

    private static String clubName(String name) {
        return Text.line(Phrase.of("the club's name", "클럽 이름"), name, LONGEST_NAME);
    }

    private static List<String> known(List<String> kinds) {
        if (kinds.isEmpty()) {
            throw Refusal.badRequest("choose at least one game", "종목을 하나 이상 고르세요");
        }
        return kinds.stream()
                .map(kind -> Kinds.named(Objects.toString(kind, "")).kind())
                .distinct()
                .toList();
    }

    public static ZoneId zoneNamed(String field, String zone) {
        try {
            return ZoneId.of(zone.strip());
        } catch (DateTimeException e) {
            throw Refusal.badRequest(
                    "{0} must be a time zone such as Asia/Seoul, not {1}",
                    "{0}은(는) Asia/Seoul 같은 시간대여야 합니다. 받은 값: {1}", field, Phrase.quote(zone));
        }
    }
}
