package dev.scorebook.competition.sheet;

import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.CompetitionFormat;
import dev.scorebook.competition.season.Season;
import dev.scorebook.rules.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A competition on paper, in one language.
 *
 * @param round the last that it counts; 0 before the season
 */
public record CompetitionSheet(String title, String subtitle, int round, List<Section> sections) {
    /** @param asked a round, or null for the last that has begun */
    public static CompetitionSheet of(NamedSeason named, @Nullable Integer asked, Language language) {
        Season season = named.season();
        CompetitionFormat format = season.state().format();
        int round = asked != null
                ? season.requireRound("round", asked)
                : format == CompetitionFormat.LEAGUE ? season.lastRoundPlayed() : season.rounds();
        SheetParts parts = new SheetParts(named, language);
        List<Section> sections = switch (format) {
            case MEET -> new MeetSheet(parts).sections();
            case LEAGUE -> new LeagueSheet(parts, round).sections();
            case KNOCKOUT -> new KnockoutSheet(parts, round).sections();
        };
        String subtitle = format != CompetitionFormat.LEAGUE || round == 0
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
                sections.stream().filter(section -> !section.rows().isEmpty()).toList());
    }

    public List<Section> sections(Section.Role... roles) {
        return sections.stream()
                .filter(section -> List.of(roles).contains(section.role()))
                .toList();
    }

    /** For pasting into a chat. */
    public String text() {
        StringBuilder text = new StringBuilder(title + (title.contains(subtitle) ? "" : " (" + subtitle + ")") + "\n");
        for (Section section : sections(Section.Role.TABLE, Section.Role.RESULTS, Section.Role.COMING)) {
            text.append("\n[").append(section.title()).append("]\n");
            section.inChat().forEach(line -> text.append(line).append('\n'));
        }
        return text.toString();
    }
}
