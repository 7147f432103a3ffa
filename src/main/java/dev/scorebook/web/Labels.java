package dev.scorebook.web;

import dev.scorebook.api.Problem;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Particles;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Map;

/** Words a problem for a page, which calls a field by its label and a seat by its player. */
final class Labels {
    private static final Map<String, Phrase> OF_FIELDS = Map.of(
            "from", Phrase.of("the first day", "시작일"),
            "to", Phrase.of("the last day", "종료일"),
            "asOf", Phrase.of("the day to look back to", "기준일"),
            "playedAt", Phrase.of("the date of the game", "경기 일시"),
            "minGames", Phrase.of("the least number of games", "최소 게임 수"),
            "limit", Phrase.of("the number of rows", "줄 수"));

    private Labels() {}

    /** @param names by seat; none on a page that is not about one game */
    static String detail(Problem problem, Language language, List<String> names) {
        return problem.parts() == null
                ? problem.detail()
                : Particles.join(problem.parts().stream()
                        .filter(part -> part.aside() == null)
                        .map(part -> label(part, names).in(language))
                        .toList());
    }

    private static Phrase label(Problem.DetailPart part, List<String> names) {
        Integer seat = part.seat();
        if (seat != null && !names.isEmpty()) {
            return seat >= 0 && seat < names.size() ? Phrase.plain(names.get(seat)) : Phrase.of("such player", "그런 선수");
        }
        Phrase written = Phrase.plain(part.text());
        return part.field() == null ? written : OF_FIELDS.getOrDefault(part.field(), written);
    }
}
