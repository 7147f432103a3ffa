package dev.scorebook.competition;

import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Section;
import dev.scorebook.competition.season.SheetParts;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A competition on paper, in one language.
 *
 * @param round the last that it counts; 0 before the season
 */
public record CompetitionSheet(String title, String subtitle, int round, List<Section> sections, Language language) {
    /** @param asked a round, or null for the last that has begun */
    public static CompetitionSheet of(
            NamedSeason named, @Nullable Integer asked, SheetParts.Stats stats, Language language) {
        Season season = named.season();
        Format format = season.format();
        int round = asked != null
                ? season.requireRound("round", asked)
                : format.goesByRounds() ? season.lastRoundPlayed() : season.rounds();
        SheetParts parts = new SheetParts(named.standings(), named::nameOf, stats, language, asked == null);
        List<Section> sections = format.sheet(parts, round);
        String subtitle = !format.goesByRounds() || round == 0
                ? season.state().dateOf(1).toString()
                : parts.say(
                        "Round {0} of {1}, {2}",
                        "{1}라운드 중 {0}라운드, {2}",
                        round,
                        season.rounds(),
                        season.state().dateOf(round));
        return new CompetitionSheet(
                named.name(),
                subtitle,
                round,
                sections.stream().filter(section -> !section.rows().isEmpty()).toList(),
                language);
    }

    public List<Section> sections(Section.Role... roles) {
        return sections.stream()
                .filter(section -> List.of(roles).contains(section.role()))
                .toList();
    }

    /** For pasting into a chat. */
    public String text() {
        StringBuilder text = new StringBuilder(title + (title.contains(subtitle) ? "" : " (" + subtitle + ")") + "\n");
        List<Section> shown =
                sections(Section.Role.TABLE, Section.Role.RESULTS, Section.Role.COMING, Section.Role.PLAYERS);
        for (Section section : shown) {
            text.append("\n[").append(section.title()).append("]\n");
            section.inChat().forEach(line -> text.append(line).append('\n'));
        }
        keyTo(shown).ifPresent(key -> text.append('\n').append(key).append('\n'));
        return text.toString();
    }

    /** What the marks on its scores mean, if there are any. */
    public Optional<String> key() {
        return keyTo(sections);
    }

    private Optional<String> keyTo(List<Section> shown) {
        return shown.stream()
                .flatMap(section -> section.rows().stream())
                .flatMap(List::stream)
                .flatMap(item -> item.marks().stream())
                .distinct()
                .sorted()
                .map(mark -> mark.explained().in(language))
                .reduce((one, other) -> one + ", " + other)
                .map(marks -> Phrase.of("Key: {0}", "표시: {0}", marks).in(language));
    }
}
