package dev.scorebook.query.insights;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.club.players.Players;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Table;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InsightsTest {
    private static final List<String> FORMATS = List.of(
            "start=101 legs=2",
            "start=61 bestOf=4",
            "start=81 legs=2 sets=2",
            "start=61 bestOf=3 playAll=true",
            "start=61 out=master",
            "start=121 in=double");

    private final Club club = Club.shared();
    private final String ann = Club.unique("Ann");
    private final String bo = Club.unique("Bo");

    @ParameterizedTest
    @ValueSource(strings = {"bowling", "x01"})
    void thePartsOfAnyDimensionAddUpToTheWhole(String kind) {
        Random random = new Random(32);
        Rules rules = Kinds.named(kind);
        String player = "";
        for (int game = 0; game < 24; game++) {
            player = Club.player(
                    playAtRandom(kind, kind.equals("x01") ? FORMATS.get(game % FORMATS.size()) : "", random));
        }
        for (String filter : List.of("", "&last=7", "&from=1994-01-01&last=5")) {
            JsonNode whole =
                    club.get(player + "/stats/" + kind + "?fresh=true" + filter).ok();
            for (Axis by : Axis.allOf(rules)) {
                for (Stat metric : by.metrics(rules)) {
                    if (metric.formula() == Stat.Formula.SUM || metric.formula() == Stat.Formula.COUNT) {
                        String asked = player + "/insights/" + kind + "?metric=" + metric.name() + filter + "&by=";
                        int parts = club.items(asked + by.id()).stream()
                                .mapToInt(row -> row.get("value").asInt())
                                .sum();
                        int expected = whole.get(metric.name()).asInt();
                        switch (by.id()) {
                            case "group", "competition" -> assertThat(parts).isZero();
                            // The first frame follows none, and a total or a bust has darts without a bed.
                            case "after" ->
                                assertThat(parts
                                                + club.items(asked + "frame")
                                                        .get(0)
                                                        .get("value")
                                                        .asInt())
                                        .isEqualTo(expected);
                            case "bed" -> assertThat(parts).isBetween(1, expected);
                            default -> assertThat(parts).as(asked + by.id()).isEqualTo(expected);
                        }
                    }
                }
            }
        }
        if (kind.equals("x01")) {
            assertThat(ask(player, kind, "darts", "bed"))
                    .containsExactlyInAnyOrderElementsOf(club.jdbc()
                            .sql(
                                    "select bed || ' ' || count(*) || ' ' || count(distinct game) from scorebook.darts where '/players/' || player_id = ? group by bed")
                            .param(player)
                            .query(String.class)
                            .list());
            assertThat(ask(player, kind, "darts", "visit"))
                    .isEqualTo(club.jdbc()
                            .sql(
                                    "select visit || ' ' || sum(darts) || ' ' || count(distinct game) from scorebook.x01_visits where '/players/' || player_id = ? group by visit order by visit")
                            .param(player)
                            .query(String.class)
                            .list());
        }
    }

    @Test
    void aLegIsADeciderOnlyIfWhoeverTakesItWinsTheMatch() {
        String player = Club.player(match("bestOf=4", "WIN:0 WIN:1 WIN:0 WIN:0"));
        match("bestOf=3 playAll=true", "WIN:0 WIN:0 WIN:1");
        match("legs=2 sets=2", "WIN:0 WIN:0 WIN:0 WIN:1 WIN:1 WIN:1 WIN:0 WIN:1");
        match("legs=2", "2-1");
        match("legs=2", "2-0");
        assertThat(ask(player, "x01", "wins", "decider")).containsExactly("false 3 3", "true 1 2");
        assertThat(ask(player, "x01", "visits180", "decider")).isEmpty();
    }

    @Test
    void aGameCountsOnlyForWhatItCanTellAndPartsFollowARulingButNotIntoThePast() {
        GameView game = club.play("bowling", "9- ".repeat(10), "1993-05-01", ann);
        club.play("bowling", "total:200", "1993-05-01", ann);
        String player = Club.player(game);
        assertThat(ask(player, "bowling", "cleanGames", "gameOfDay")).containsExactly("1 0 1");
        long before = club.get("/checkpoint").ok().get("position").asLong();
        String disputes = Club.path(game) + "/disputes";
        String dispute =
                club.post(disputes, "{'reason': 'A spare'}").ok().get("id").asText();
        club.post(
                        disputes + "/" + dispute + "/ruling",
                        "{'decision': 'upheld', 'reason': 'Seen', 'edits': [{'replace': 2, 'notation': '/'}]}")
                .ok();
        assertThat(ask(player, "bowling", "firstBallAverage", "after")).containsExactly("spare 9 1", "open 9 1");
        assertThat(ask(player, "bowling", "firstBallAverage", "after&asOf=" + before))
                .containsExactly("open 9 1");
        club.post(Club.path(game) + "/void", "{'reason': 'Practice'}").ok();
        assertThat(ask(player, "bowling", "firstBallAverage", "after")).isEmpty();
    }

    @Test
    void anOpponentIsOneRowAfterAMergeAndHasNoNameAfterAnErasure() {
        GameView first = club.play("bowling", "total:100 total:90", "1993-06-01", ann, bo);
        GameView second = club.play("bowling", "total:200 total:90", "1993-06-02", ann, Club.unique("Typo"));
        UUID kept = first.seats().get(1).player().id();
        club.post("/players/" + second.seats().get(1).player().id() + "/merge", "{'into': '" + kept + "'}")
                .ok();
        assertThat(ask(Club.player(first), "bowling", "average", "opponent")).containsExactly(kept + " 150 2");
        club.send(club.token, "DELETE", "/players/" + kept, null);
        assertThat(club.items(Club.player(first) + "/insights/bowling?metric=best&by=opponent"))
                .extracting(row -> row.get("name").asText())
                .containsExactly(Players.ERASED);
    }

    @Test
    void aSeriesIsAmongTheLastGamesOnlyWithAllThreeOfItsOwn() {
        List.of(100, 110, 120, 130).forEach(total -> club.play("bowling", "total:" + total, "1993-07-07", ann));
        assertThat(club.board("bowling-series?period=1993-07-07&last=4")).containsExactly("1 " + ann + " 330");
        assertThat(club.board("bowling-series?period=1993-07-07&last=3")).isEmpty();
        assertThat(club.get("/leaderboards/bowling-high?last=0").problem()).startsWith("400 bad_request: last must be");
    }

    @Test
    void aKindsFieldsHaveAllThatItsStatsCountAndItsUsualQuestionsCanBeAsked() {
        for (Rules rules : Kinds.all()) {
            List<String> fields = Field.allOf(rules).stream().map(Field::id).toList();
            assertThat(fields)
                    .containsAll(rules.stats().stream().map(Stat::field).toList());
            Insight.usual(rules)
                    .forEach(question -> assertThat(Insight.of(rules, question.metric(), question.by())
                                    .answers(question))
                            .isTrue());
            assertThat(club.get("/insights/" + rules.kind()).ok().get("fields").findValuesAsText("id"))
                    .isEqualTo(fields);
        }
    }

    /** Each row as "key value games". */
    private List<String> ask(String player, String kind, String metric, String by) {
        return club.items(player + "/insights/" + kind + "?fresh=true&metric=" + metric + "&by=" + by).stream()
                .map(row -> row.get("key").asText() + " "
                        + row.get("value").decimalValue().stripTrailingZeros().toPlainString() + " " + row.get("games"))
                .toList();
    }

    private GameView match(String options, String notation) {
        return club.play("x01", options(options), notation, "1993-04-01", List.of(ann, bo));
    }

    private GameView playAtRandom(String kind, String options, Random random) {
        Table table = Plays.table(kind, 2, options);
        List<String> words = new ArrayList<>();
        for (Play play = table.begin(Plays.START); !play.finished(); ) {
            Call call = Plays.anyCall(kind, random, 0);
            try {
                Play after = table.after(play, call, Plays.START);
                words.add(play.notation(play.read(call).get(0)));
                play = after;
            } catch (Refusal illegal) {
                // Another is tried.
            }
        }
        String day = LocalDate.of(1993, 11, 1).plusDays(9L * random.nextInt(14)).toString();
        return club.play(kind, options(options), String.join(" ", words), day, List.of(ann, bo));
    }

    private static Map<String, Object> options(String written) {
        return Stream.of(written.split(" ", -1))
                .filter(option -> !option.isEmpty())
                .map(option -> option.split("=", 2))
                .collect(Collectors.toMap(option -> option[0], option -> option[1]));
    }
}
