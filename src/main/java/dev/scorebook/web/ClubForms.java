package dev.scorebook.web;

import dev.scorebook.club.settings.ClubSettings;
import dev.scorebook.club.settings.SettingsChange;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The questions about the club, which the first run asks and the page of settings asks again. */
@Component
public record ClubForms(ClubSettings settings, KindPages kinds) {
    /** A form's fields as they were sent. */
    public record Answers(
            @Nullable String club,
            @Nullable List<String> kinds,
            @Nullable String zone) {}

    /**
     * @param zones none where the server is told its zone
     * @param answered whether these are someone's answers, which the browser's own zone must not replace
     */
    public record Form(
            String name, List<String> kinds, List<String> ticked, List<String> zones, String zone, boolean answered) {}

    /** @param sent null before anything is */
    Form of(Visit visit, @Nullable Answers sent) {
        Answers shown = sent != null
                ? sent
                : new Answers(visit.club().name(), visit.club().kinds(), null);
        return new Form(
                Objects.toString(shown.club(), ""),
                asked(),
                Objects.requireNonNullElse(shown.kinds(), List.of()),
                settings.given().zone() != null ? List.of() : zones(visit.club().zone()),
                Objects.requireNonNullElse(shown.zone(), visit.club().zone()),
                sent != null);
    }

    /** A kind that is not asked about, having no way in of its own, stays on. */
    SettingsChange change(Answers sent, @Nullable Boolean open) {
        List<String> ticked = Objects.requireNonNullElse(sent.kinds(), List.of());
        Stream<String> unasked = Kinds.all().stream().map(Rules::kind).filter(kind -> !asked().contains(kind));
        return new SettingsChange(
                        sent.club(),
                        ticked.isEmpty()
                                ? ticked
                                : Stream.concat(ticked.stream(), unasked).toList(),
                        sent.zone(),
                        open)
                .checked();
    }

    private List<String> asked() {
        return kinds.playable().stream().map(KindPage::kind).toList();
    }

    /** Those named after a place, which are the ones that browsers give. */
    private static List<String> zones(String current) {
        return Stream.concat(
                        Stream.of("UTC", current),
                        ZoneId.getAvailableZoneIds().stream().filter(id -> id.matches("(?!Etc/|SystemV/).*/.*")))
                .distinct()
                .sorted()
                .toList();
    }
}
