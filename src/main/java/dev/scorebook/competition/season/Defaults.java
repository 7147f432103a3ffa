package dev.scorebook.competition.season;

import dev.scorebook.club.groups.Group;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Wording;
import dev.scorebook.store.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the rules that a competition is given, and fills in the rest. */
record Defaults(CompetitionFormat format, Rules kind, Map<String, Object> options) {
    static final int MOST_GAMES = 12;
    static final int MOST_POSITIONS = 8;
    static final int MOST_ROUNDS = 100;
    static final int HIGHEST_SCORE = 10_000;

    private static final int MOST_MATCHES = 50;
    private static final List<String> CHANGEABLE =
            List.of("handicap", "enteringGames", "absentPenalty", "vacancyScore", "points");
    private static final List<String> OF_A_LEAGUE =
            List.of("points", "rounds", "schedule", "positionRounds", "firstLane", "everyDays");

    Terms fill(Terms given, List<Integer> rosterSizes) {
        return Refusal.inside("rules", () -> filled(given, rosterSizes));
    }

    private Terms filled(Terms given, List<Integer> rosterSizes) {
        requireOnly(given, used(), "");
        boolean league = format == CompetitionFormat.LEAGUE;
        boolean series = used().contains("games");
        boolean teams = used().contains("teamSize");
        List<Integer> positionRounds = Objects.requireNonNullElse(given.positionRounds(), List.of());
        int cycle = rosterSizes.size() - 1 + rosterSizes.size() % 2;
        int rounds = Objects.requireNonNullElse(
                given.rounds(),
                given.schedule() != null
                        ? given.schedule().size()
                        : Math.min(MOST_ROUNDS, cycle + positionRounds.size()));
        if (league) {
            within("rounds", rounds, 1, MOST_ROUNDS);
            positionRounds.forEach(round -> within("positionRounds", Terms.or0(round), 1, rounds));
        }
        return new Terms(
                series ? Integer.valueOf(number("games", given.games(), 3, 1, MOST_GAMES)) : null,
                teams
                        ? Integer.valueOf(number(
                                "teamSize",
                                given.teamSize(),
                                Math.min(MOST_POSITIONS, Collections.max(rosterSizes)),
                                1,
                                MOST_POSITIONS))
                        : null,
                handicap(given.handicap()),
                series
                        ? Integer.valueOf(
                                number("enteringGames", given.enteringGames(), 3, 0, MOST_GAMES * MOST_ROUNDS))
                        : null,
                teams ? Integer.valueOf(number("absentPenalty", given.absentPenalty(), 10, 0, HIGHEST_SCORE)) : null,
                teams ? Integer.valueOf(number("vacancyScore", given.vacancyScore(), 120, 0, HIGHEST_SCORE)) : null,
                league ? points(given.points()) : null,
                format == CompetitionFormat.MEET
                        ? word("rankBy", given.rankBy(), "total", "scratch", "overAverage")
                        : null,
                league ? Integer.valueOf(rounds) : null,
                given.schedule(),
                league ? positionRounds.stream().distinct().sorted().toList() : null,
                given.firstLane() == null ? null : Integer.valueOf(within("firstLane", given.firstLane(), 1, 999)),
                format == CompetitionFormat.MEET
                        ? null
                        : Integer.valueOf(number("everyDays", given.everyDays(), league ? 7 : 0, 0, 366)),
                used().contains("card") ? card(given.card()) : null,
                format == CompetitionFormat.KNOCKOUT
                        ? word("elimination", given.elimination(), "single", "double")
                        : null);
    }

    /** Only the rules that the change names, each checked and whole. */
    Terms change(Terms given, boolean noHandicap, List<Integer> rosterSizes) {
        try {
            requireOnly(given, CHANGEABLE.stream().filter(used()::contains).toList(), "");
        } catch (Refusal refusal) {
            throw refusal.under("rules");
        }
        if (noHandicap ? !used().contains("handicap") : given.equals(Terms.NONE)) {
            throw Refusal.badRequest(
                            "the change names no rule that this competition has", "이 대회에서 바꿀 수 있는 규칙이 하나도 없습니다")
                    .about("rules");
        }
        Terms whole = fill(given, rosterSizes);
        return new Terms(
                null,
                null,
                given.handicap(),
                given.enteringGames(),
                given.absentPenalty(),
                given.vacancyScore(),
                given.points() == null ? null : whole.points(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    /** A game's options over those that it inherits. {@code legs} and {@code bestOf} replace each other. */
    static Map<String, Object> over(Map<String, Object> inherited, @Nullable Map<String, Object> own) {
        Map<String, Object> options = new TreeMap<>(inherited);
        Map<String, Object> given = withoutNulls(own);
        if (given.containsKey("legs") || given.containsKey("bestOf")) {
            options.keySet().removeAll(List.of("legs", "bestOf"));
        }
        options.putAll(given);
        return options;
    }

    static Map<String, Object> withoutNulls(@Nullable Map<String, Object> options) {
        Map<String, Object> given = new TreeMap<>(Objects.requireNonNullElse(options, Map.of()));
        given.values().removeIf(Objects::isNull);
        return given;
    }

    /** A match of one side against another. */
    static Table match(String kind, Map<String, Object> options, int playersASide) {
        Table table = Table.of(kind, playersASide > 1 ? over(options, Map.of("sides", 2)) : options, 2 * playersASide);
        // Only now does a kind see how many there are.
        table.begin(Instant.EPOCH);
        return table;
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

    private List<String> used() {
        return switch (format) {
            case MEET -> List.of("games", "handicap", "enteringGames", "rankBy");
            case KNOCKOUT -> List.of("elimination", "everyDays");
            case LEAGUE ->
                Stream.concat(
                                kind.scoresAddUp()
                                        ? Stream.of(
                                                "games",
                                                "teamSize",
                                                "handicap",
                                                "enteringGames",
                                                "absentPenalty",
                                                "vacancyScore")
                                        : Stream.of("card"),
                                OF_A_LEAGUE.stream())
                        .toList();
        };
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
            Map<String, Object> all = over(own.equals(kind.kind()) ? options : Map.of(), match.options());
            try {
                int players = number("players", match.players(), 1, 1, MOST_POSITIONS);
                match(own, all, players);
                card.add(new Terms.CardMatch(own, all, players));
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
        Json.mapper().valueToTree(given).properties().stream()
                .filter(rule -> !rule.getValue().isNull() && !allowed.contains(rule.getKey()))
                .findFirst()
                .ifPresent(rule -> {
                    throw Refusal.badRequest(
                                    "the rule {0}{1} cannot be set here (these can: {2})",
                                    "여기서는 {0}{1} 규칙을 정할 수 없습니다 (가능한 규칙: {2})",
                                    prefix,
                                    rule.getKey(),
                                    String.join(", ", allowed))
                            .about(prefix + rule.getKey());
                });
    }

    private static int point(String field, @Nullable Integer given, int usual) {
        return number("points." + field, given, usual, 0, 1000);
    }

    private static int number(String field, @Nullable Integer given, int usual, int least, int most) {
        return given == null ? usual : within(field, given, least, most);
    }

    /** The first choice is the default. */
    private static String word(String field, @Nullable String given, String... choices) {
        return Options.oneOf(field, Objects.requireNonNullElse(given, choices[0]), List.of(choices));
    }
}
