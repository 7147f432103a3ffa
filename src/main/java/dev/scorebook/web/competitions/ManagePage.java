package dev.scorebook.web.competitions;

import dev.scorebook.api.Access;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.web.Html;
import dev.scorebook.web.Visit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Where a competition is changed once it is made: as a whole, or one entrant at a time. */
@Controller
public final class ManagePage {
    /** @param chosen the entrant whose forms are shown, or whose were just saved */
    public record Managing(NamedSeason named, CompetitionView.@Nullable Entrant chosen) {
        public Season season() {
            return named.season();
        }

        public String path() {
            return "/competitions/" + named.id();
        }

        /** Whether entrants can come and go as if they had always, or never, been there. */
        public boolean isOpen() {
            return !season().format().pairsSides() || season().lastRoundBegun() == 0;
        }

        /** Null where one can be taken. */
        public @Nullable Phrase whyNoLatecomer() {
            try {
                if (!isOpen()) {
                    season().format().requireRoomForALatecomer(season());
                }
                return null;
            } catch (Refusal refusal) {
                return refusal.detail();
            }
        }

        public boolean hasWithdrawn(CompetitionView.Entrant entrant) {
            return season().state().withdrawn().contains(entrant.entrant());
        }

        /** The first of a league's fixtures that a new roster would hold for. */
        private Optional<Fixture> nextOf(CompetitionView.Entrant entrant) {
            return IntStream.rangeClosed(1, season().rounds())
                    .mapToObj(season()::round)
                    .flatMap(List::stream)
                    .filter(fixture -> fixture.status() == Fixture.Progress.READY
                            && fixture.entrants().contains(entrant.entrant()))
                    .findFirst();
        }

        public String fromWhen(CompetitionView.Entrant entrant, Visit visit) {
            if (!season().format().goesByRounds()) {
                return season().format().pairsSides()
                        ? visit.t("An entrant keeps its players once it has begun.", "경기를 시작한 뒤에는 선수를 바꿀 수 없습니다.")
                        : visit.t("An average or a handicap holds for the whole night.", "에버와 핸디는 그날의 모든 게임에 적용됩니다.");
            }
            return nextOf(entrant)
                    .map(next -> visit.t(
                            "This roster holds from round {0}, on {1}. Fixtures that have begun keep their players.",
                            "이 명단은 {0}라운드({1})부터 적용됩니다. 이미 시작한 경기의 선수는 그대로입니다.", next.round(), season().dateOf(next)))
                    .orElse(visit.t(
                            "Every fixture drawn for them has begun, and keeps its players.",
                            "정해진 경기가 모두 시작되어, 그 선수는 그대로입니다."));
        }
    }

    private final Competitions competitions;

    ManagePage(Competitions competitions) {
        this.competitions = competitions;
    }

    @GetMapping("/competitions/{id}/manage")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> manage(
            Visit visit,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Integer entrant,
            @RequestParam(required = false) @Nullable Integer saved) {
        NamedSeason named = competitions.read(Competitions.idOf(id), null);
        Integer number = entrant != null ? entrant : saved;
        CompetitionView.Entrant chosen = named.entrants().stream()
                .filter(one -> number != null && one.entrant() == number)
                .findFirst()
                .orElse(null);
        return Html.page(
                entrant != null && chosen != null ? "competition/manageEntrant" : "competition/manage",
                visit,
                new Managing(named, chosen));
    }
}
