package dev.scorebook.web.competitions;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.club.groups.PastedPeople;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.web.Visit;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The box in which one entrant's players are typed or pasted. Its script gets this as JSON.
 *
 * @param listed the other entrants' players
 * @param before what the box begins with
 */
public record RosterField(boolean averaged, List<String> listed, List<Listed> before) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Listed(
            String name,
            @Nullable Integer average,
            @Nullable Integer handicap,
            @Nullable Boolean guest,
            @Nullable Boolean captain) {

        private String line(Visit visit) {
            return Stream.of(
                            PastedPeople.written(name),
                            average == null ? null : visit.t("avg ", "에버 ") + average,
                            handicap == null ? null : visit.t("hcp ", "핸디 ") + handicap,
                            Boolean.TRUE.equals(guest) ? visit.t("guest", "게스트") : null,
                            Boolean.TRUE.equals(captain) ? visit.t("captain", "주장") : null)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(", ", "", "\n"));
        }
    }

    public static RosterField of(NamedSeason named, List<CompetitionView.Entered> players) {
        return new RosterField(
                named.season().format().keepsAverages(named.season().state().kind()),
                named.entrants().stream()
                        .flatMap(entrant -> entrant.players().stream())
                        .filter(other ->
                                players.stream().noneMatch(own -> own.id().equals(other.id())))
                        .map(CompetitionView.Entered::name)
                        .toList(),
                players.stream()
                        .map(one -> new Listed(one.name(), one.average(), one.handicap(), one.guest(), one.captain()))
                        .toList());
    }

    public String text(Visit visit) {
        return before.stream().map(player -> player.line(visit)).collect(Collectors.joining());
    }
}
