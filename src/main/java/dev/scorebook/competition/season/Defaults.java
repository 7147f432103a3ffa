package dev.scorebook.competition.season;

import dev.scorebook.club.groups.Group;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Text;
import dev.scorebook.rules.Wording;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the rules that a competition is given, and fills in the rest. */
record Defaults(Format format, Rules kind, Map<String, Object> options) {
    static final int MOST_GAMES = 12;
    static final int MOST_POSITIONS = 8;
    static final int MOST_ROUNDS = 100;
    static final int HIGHEST_SCORE = 10_000;

    private static final int MOST_MATCHES = 50;
    private static final int MOST_TIE_BREAKS = 10;
    private static final int MOST_STATIONS = 64;
    private static final int LONGEST_STATION = 40;
    private static final List<String> CHANGEABLE =
            List.of("handicap", "enteringGames", "absentPenalty", "vacancyScore", "points");

    /** @param field how many meet each other in a league: all, or those of its largest pool */
    Terms fill(Terms given, List<Integer> rosterSizes, int field) {
        return Refusal.inside("rules", () -> filled(given, rosterSizes, field));
    }

    private Terms filled(Terms given, List<Integer> rosterSizes, int field) {
        requireOnly(given, format.rules(kind), "");
        List<Integer> positionRounds = Objects.requireNonNullElse(given.positionRounds(), List.of());
        int cycle = Schedule.cycle(field);
        int rounds = Objects.requireNonNullElse(
                given.rounds(),
                given.schedule() != null
                        ? given.schedule().size()
                        : Math.min(MOST_ROUNDS, cycle + positionRounds.size()));
        if (uses("rounds")) {
            within("rounds", rounds, 1, MOST_ROUNDS);
            positionRounds.forEach(round -> within("positionRounds", Objects.requireNonNullElse(round, 0), 1, rounds));
        }

        return new Terms(
                rule("games", given.games(), 3, 1, MOST_GAMES),
                uses("teamSize") ? Integer.valueOf(teamSize(given.teamSize(), rosterSizes)) : null,
                handicap(given.handicap()),
                rule("enteringGames", given.enteringGames(), 3, 0, MOST_GAMES * MOST_ROUNDS),
                rule("absentPenalty", given.absentPenalty(), 10, 0, HIGHEST_SCORE),
                rule("vacancyScore", given.vacancyScore(), 120, 0, HIGHEST_SCORE),
                uses("points") ? points(given.points()) : null,
                uses("rankBy") ? Options.oneOf("rankBy", Meet.of(given).rankBy(), Meet.RANK_BY) : null,
                uses("rounds") ? Integer.valueOf(rounds) : null,
                given.schedule(),
                uses("positionRounds")
                        ? positionRounds.stream().distinct().sorted().toList()
                        : null,
                given.firstLane() == null ? null : Integer.valueOf(within("firstLane", given.firstLane(), 1, 999)),
                rule("everyDays", given.everyDays(), format.everyDays(), 0, 366),
                uses("card") ? card(given.card()) : null,
                uses("elimination") ? Elimination.named(given.elimination()).id() : null,
                uses("tieBreaks") ? tieBreaks(given.tieBreaks()) : null,
                given.pools(),
                uses("thirdPlace") ? thirdPlace(given) : null,
                stations(given.stations()));
    }

    private static @Nullable Boolean thirdPlace(Terms given) {
        boolean wanted = Boolean.TRUE.equals(given.thirdPlace());
        if (wanted && !Elimination.named(given.elimination()).hasSemiFinals()) {
            throw Refusal.badRequest(
                            "only a single elimination has a match for third place", "3위 결정전은 한 번 지면 탈락하는 방식에만 있습니다")
                    .about("thirdPlace");
        }
        return wanted ? Boolean.TRUE : null;
    }

    private static @Nullable List<String> stations(@Nullable List<String> given) {
        if (given == null) {
            return null;
        }
        sized("stations", given.size(), 0, MOST_STATIONS);
        List<String> names = Refusal.reading(
                "stations",
                () -> given.stream()
                        .map(name -> Text.line(
                                Phrase.of("a station's name", "경기 장소 이름"),
                                Objects.requireNonNullElse(name, ""),
                                LONGEST_STATION))
                        .toList());
        if (Set.copyOf(names).size() < names.size()) {
            throw Refusal.badRequest("two stations have one name", "이름이 같은 경기 장소가 있습니다")
                    .about("stations");
        }
        return names;
    }

    private static int teamSize(@Nullable Integer given, List<Integer> rosterSizes) {
        IntSummaryStatistics sizes =
                rosterSizes.stream().mapToInt(Integer::intValue).summaryStatistics();
        if (given == null && sizes.getMin() < sizes.getMax()) {
            throw Refusal.Code.AMBIGUOUS.because(
                    "the rosters have from {1} to {2} players, so {0} must say how many play; the rest are reserves",
                    "명단이 {1}명부터 {2}명까지 서로 다릅니다. {0}에 몇 명이 치는지 적으세요. 나머지는 후보가 됩니다",
                    Wording.field("teamSize"),
                    sizes.getMin(),
                    sizes.getMax());
        }
        return number("teamSize", given, Math.min(MOST_POSITIONS, sizes.getMax()), 1, MOST_POSITIONS);
    }

    private List<String> tieBreaks(@Nullable List<String> given) {
        if (given == null) {
            return TieBreak.usual(kind.scoresAddUp());
        }
        sized("tieBreaks", given.size(), 0, MOST_TIE_BREAKS);
        List<String> offered = TieBreak.ids(TieBreak.offered(kind.scoresAddUp()));
        return given.stream()
                .map(id -> Options.oneOf("tieBreaks", String.valueOf(id), offered))
                .toList();
    }

    List<String> changeable() {
        return CHANGEABLE.stream().filter(this::uses).toList();
    }

    private boolean uses(String rule) {
        return format.rules(kind).contains(rule);
    }

    /** Null where the format does not use it. */
    private @Nullable Integer rule(String name, @Nullable Integer given, int usual, int least, int most) {
        return uses(name) ? Integer.valueOf(number(name, given, usual, least, most)) : null;
    }

    /** Only the rules that the change names, each checked and whole. */
    Terms change(Terms given, boolean noHandicap) {
        try {
            requireOnly(given, changeable(), "");
        } catch (Refusal refusal) {
            throw refusal.under("rules");
        }
        if (noHandicap ? !uses("handicap") : given.equals(Terms.NONE)) {
            throw Refusal.badRequest(
                            "the change names no rule that this competition has", "이 대회에서 바꿀 수 있는 규칙이 하나도 없습니다")
                    .about("rules");
        }
        Terms whole = fill(given, List.of(1, 1), 2);
        Terms.Points points = given.points() == null ? null : whole.points();
        return given.changedBy(Terms.ofPoints(points), false);
    }

    /** The same for the length of a list. */
    static void sized(String list, int size, int least, int most) {
        Refusal.reading(list, () -> within(list + ".length", size, least, most));
    }

    static int within(String field, int value, int least, int most) {
        if (value < least || value > most) {
            throw Refusal.badRequest(
                    "{0} must be from {1} to {2}, not {3}",
                    "{0}은(는) {1}부터 {2}까지여야 합니다. 받은 값: {3}", Wording.field(field), least, most, value);
        }
        return value;
    }

    private Terms.Points points(Terms.@Nullable Points given) {
        Terms.Points own =
                Objects.requireNonNullElse(given, new Terms.Points(null, null, null, null, null, null, null));
        if (kind.scoresAddUp()) {
            requireOnly(own, List.of("game", "series", "playerGame", "playerSeries"), "points.");
            return new Terms.Points(
                    point("game", own.game(), 1),
                    point("series", own.series(), 1),
                    point("playerGame", own.playerGame(), 0),
                    point("playerSeries", own.playerSeries(), 0),
                    null,
                    null,
                    null);
        }
        requireOnly(own, List.of("match", "win", "draw"), "points.");
        return new Terms.Points(
                null,
                null,
                null,
                null,
                point("match", own.match(), 1),
                point("win", own.win(), 0),
                point("draw", own.draw(), 0));
    }

    private List<Terms.CardMatch> card(@Nullable List<Terms.CardMatch> given) {
        Terms.CardMatch usual = new Terms.CardMatch(null, null, null);
        List<Terms.CardMatch> matches = Objects.requireNonNullElse(given, List.of(usual));
        sized("card", matches.size(), 1, MOST_MATCHES);
        List<Terms.CardMatch> card = new ArrayList<>();
        for (Terms.CardMatch written : matches) {
            Terms.CardMatch match = Objects.requireNonNullElse(written, usual);
            String own = Objects.requireNonNullElse(match.kind(), kind.kind());

            try {
                int players = number("players", match.players(), 1, 1, MOST_POSITIONS);
                Match whole =
                        new Match(own, own.equals(kind.kind()) ? options : Map.of(), players).with(match.options());
                whole.table();
                card.add(new Terms.CardMatch(own, whole.options(), players));
            } catch (Refusal refusal) {
                throw refusal.at(Phrase.of("match {0} of the card", "{0}번째 매치", card.size() + 1))
                        .under("card[" + card.size() + "]");
            }
        }
        return card;
    }

    private static Group.@Nullable Handicap handicap(Group.@Nullable Handicap given) {
        if (given != null) {
            within("handicap.base", given.base(), 1, HIGHEST_SCORE);
            within("handicap.percent", given.percent(), 1, 100);
        }
        return given;
    }

    private static void requireOnly(Record given, List<String> allowed, String prefix) {
        for (RecordComponent rule : given.getClass().getRecordComponents()) {
            if (!allowed.contains(rule.getName()) && isSet(given, rule)) {
                throw Refusal.badRequest(
                                "the rule {0}{1} cannot be set here (these can: {2})",
                                "여기서는 {0}{1} 규칙을 정할 수 없습니다 (가능한 규칙: {2})",
                                prefix,
                                rule.getName(),
                                String.join(", ", allowed))
                        .about(prefix + rule.getName());
            }
        }
    }

    private static boolean isSet(Record given, RecordComponent rule) {
        try {
            return rule.getAccessor().invoke(given) != null;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(rule.getName(), e);
        }
    }

    private static int point(String field, @Nullable Integer given, int usual) {
        return number("points." + field, given, usual, 0, 1000);
    }

    private static int number(String field, @Nullable Integer given, int usual, int least, int most) {
        return given == null ? usual : within(field, given, least, most);
    }
}
