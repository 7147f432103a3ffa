package dev.scorebook.web.competitions;

import dev.scorebook.api.Access;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Cut;
import dev.scorebook.competition.season.Elimination;
import dev.scorebook.competition.season.Sequel;
import dev.scorebook.competition.season.Standings;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.competition.season.Summary;
import dev.scorebook.competition.season.TieBreak;
import dev.scorebook.rules.Phrase;
import dev.scorebook.web.Html;
import dev.scorebook.web.KindPages;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Where a referee sees who goes on, and makes the next stage or season. They write through the API. */
@Controller
public final class SequelPages {
    private static final int USUAL_TOP = 4;

    /**
     * @param averages those that its players would go on with
     * @param tied whether they are level with others across the cut
     */
    public record Row(
            String place, int entrant, String name, Phrase figures, String averages, boolean through, boolean tied) {}

    /**
     * @param unsplit the ties across the cut for which too few or too many are chosen
     * @param order as the API takes it; null where no tie needed one
     * @param options the kind's own fields
     */
    public record Stage(
            NamedSeason named,
            int top,
            int most,
            Elimination elimination,
            List<List<Row>> tables,
            List<Phrase> unsplit,
            @Nullable List<Integer> order,
            @Nullable Content options) {

        public boolean isReady() {
            return named.season().status().equals("finished");
        }

        /** Of a league. */
        public Phrase tieBreaks() {
            List<String> ids =
                    Objects.requireNonNull(named.season().state().terms(1).tieBreaks());
            return ids.isEmpty()
                    ? Phrase.plain("–")
                    : Phrase.join(
                            ", ",
                            ids.stream().map(id -> TieBreak.named(id).title()).toList());
        }

        public long going() {
            return tables.stream().flatMap(List::stream).filter(Row::through).count();
        }
    }

    public record NextSeason(NamedSeason named, List<Summary.Team> teams) {
        public String playersOf(Summary.Team team) {
            return team.players().stream()
                    .map(member ->
                            named.nameOf(member.player()) + (member.average() == null ? "" : " " + member.average()))
                    .collect(Collectors.joining(", "));
        }

        /** A year in its name goes up by one. */
        public String usualName() {
            Matcher year =
                    Pattern.compile("\\b(?:19|20)\\d\\d(?!-\\d\\d-)(?!\\d)").matcher(named.name());
            return year.replaceAll(found -> String.valueOf(Integer.parseInt(found.group()) + 1));
        }
    }

    private final Competitions competitions;
    private final KindPages kinds;

    SequelPages(Competitions competitions, KindPages kinds) {
        this.competitions = competitions;
        this.kinds = kinds;
    }

    @GetMapping("/competitions/{id}/next")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> stage(
            Visit visit,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Integer top,
            @RequestParam(required = false) @Nullable String elimination,
            @RequestParam(defaultValue = "") List<Integer> chosen) {
        NamedSeason named = competitions.read(Competitions.idOf(id), null);
        CompetitionState state = named.season().state();
        Standings standings = named.standings();
        Cut cut = new Cut(standings);
        CompetitionEvent.Plan plan = Objects.requireNonNullElse(
                state.created().then(), new CompetitionEvent.Plan(state.pools().isEmpty() ? USUAL_TOP : 2, null));
        int each = Math.max(1, Math.min(cut.most(), top != null ? top : plan.top()));
        Elimination shape = Elimination.named(elimination != null ? elimination : plan.elimination());
        List<String> places = cut.top(each);
        List<Cut.Level> ties = cut.tiesAcross(places);
        List<Phrase> unsplit = new ArrayList<>();
        for (Cut.Level tie : ties) {
            long room = tie.places().stream().filter(places::contains).count();
            if (tie.entrants().stream().filter(chosen::contains).count() != room) {
                unsplit.add(Phrase.of(
                        "{0} are level, and there is room for {1}. Tick who goes on, as after a play-off or a draw of lots.",
                        "{0}이(가) 동률인데 남은 자리는 {1}개입니다. 재경기나 추첨으로 정한 진출자를 고르세요.",
                        tie.entrants().stream().map(named::nameOf).collect(Collectors.joining(", ")),
                        room));
            }
        }
        Map<Integer, Phrase> figures = new HashMap<>();
        standings.of(null, null).forEach(row -> figures.put(row.entrant(), figuresOf(row, state)));
        Map<Integer, String> averages = Sequel.of(standings, state.format(), null, null).entrants().stream()
                .collect(Collectors.toMap(
                        Summary.Team::entrant,
                        team -> team.players().stream()
                                .flatMap(member -> Stream.ofNullable(member.average()))
                                .map(String::valueOf)
                                .collect(Collectors.joining(", "))));
        Map<String, List<Row>> tables = new TreeMap<>();
        for (Cut.Level level : cut.levels()) {
            boolean tied = ties.contains(level);
            level.entrants()
                    .forEach(entrant -> tables.computeIfAbsent(
                                    Objects.toString(state.poolOf(entrant), ""), pool -> new ArrayList<>())
                            .add(new Row(
                                    level.places().get(0),
                                    entrant,
                                    named.nameOf(entrant),
                                    Objects.requireNonNull(figures.get(entrant)),
                                    averages.getOrDefault(entrant, ""),
                                    tied ? chosen.contains(entrant) : places.containsAll(level.places()),
                                    tied)));
        }
        return Html.page(
                "competition/nextStage",
                visit,
                new Stage(
                        named,
                        each,
                        cut.most(),
                        shape,
                        List.copyOf(tables.values()),
                        unsplit,
                        ties.isEmpty() || !unsplit.isEmpty()
                                ? null
                                : Sequel.order(standings, shape::seedsFromTheTop, each, chosen),
                        kinds.of(state.created().kind())
                                .flatMap(page -> page.options(visit))
                                .orElse(null)));
    }

    /** What the table ranks by. */
    private static Phrase figuresOf(StandingsRow row, CompetitionState state) {
        if (row instanceof StandingsRow.LeagueRow own) {
            return state.byTotals()
                    ? Phrase.of("points {0}, total {1}", "승점 {0}, 총점 {1}", own.points(), own.total())
                    : Phrase.of(
                            "points {0}, legs {1}–{2}",
                            "승점 {0}, 레그 {1}–{2}", own.points(), own.legsWon(), own.legsLost());
        }
        if (row instanceof StandingsRow.MeetRow own) {
            return switch (state.format().asMeet().rankBy()) {
                case "scratch" -> Phrase.of("{0} scratch", "핸디 없이 {0}", own.scratch());
                case "overAverage" -> Phrase.of("{0} over average", "에버 대비 {0}", own.overAverage());
                default -> Phrase.of("total {0}", "총점 {0}", own.total());
            };
        }
        StandingsRow.KnockoutRow own = (StandingsRow.KnockoutRow) row;
        return Phrase.of("won {0}, lost {1}", "{0}승 {1}패", own.won(), own.lost());
    }

    @GetMapping("/competitions/{id}/next-season")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> season(Visit visit, @PathVariable String id) {
        NamedSeason named = competitions.read(Competitions.idOf(id), null);
        return Html.page(
                "competition/nextSeason",
                visit,
                new NextSeason(
                        named,
                        Sequel.of(named.standings(), named.season().format(), null, null)
                                .entrants()));
    }
}
