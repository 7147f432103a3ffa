package dev.scorebook.competition;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.type.TypeReference;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.api.Dates;
import dev.scorebook.club.players.Name;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Entering;
import dev.scorebook.competition.season.Lines;
import dev.scorebook.competition.season.Member;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Json;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is posted to a competition. Any field can be missing from JSON, so each is checked on the way in. */
public final class CompetitionBodies {
    private static final int LONGEST_NAME = 100;

    private CompetitionBodies() {}

    /** @param seeding {@code given}, the default, {@code rating} or {@code lot}: the order that the entrants are numbered in */
    @Body
    public record NewCompetition(
            @Body.Required @Nullable String name,
            @Body.Required @Nullable String format,
            @Body.Required @Nullable String kind,
            @Nullable Map<String, Object> options,
            @Nullable String group,
            @Nullable String startsOn,
            @Nullable Terms rules,
            @Nullable String seeding,
            @Nullable List<NewEntrant> entrants,
            CompetitionEvent.@Nullable Plan then) {}

    @Body
    public record NewEntrant(
            @Nullable String name,
            @Body.Required @Nullable List<GivenPlayer> players,
            @Nullable String pool) {}

    /** The body of a write to a competition that exists. */
    public interface Explained {
        /** Needed where the write would move the result of another fixture. */
        @Nullable
        String reason();
    }

    @Body
    public record Latecomer(
            @Nullable String name,
            @Body.Required @Nullable List<GivenPlayer> players,
            @Nullable String pool,
            @Nullable String reason)
            implements Explained {}

    /** @param fromRound from which the averages and handicaps hold, in place of the fixtures that have not begun */
    @Body
    public record EntrantChange(
            @Nullable String name,
            @Nullable List<GivenPlayer> players,
            @Nullable Integer fromRound,
            @Nullable String reason)
            implements Explained {}

    /**
     * A name alone stands for one of these too. A field that is left out keeps what is known, and a null removes it. Jackson
     * tells the two apart for a reference: it is null in the first case, and holds null in the second.
     */
    @Body(orText = true)
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record GivenPlayer(
            @Body.Required @Nullable String name,
            @Nullable AtomicReference<@Nullable Integer> average,
            @Nullable AtomicReference<@Nullable Integer> handicap,
            @Nullable AtomicReference<@Nullable Boolean> guest,
            @Nullable AtomicReference<@Nullable String> tag,
            @Nullable AtomicReference<@Nullable Boolean> captain) {

        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        public static GivenPlayer called(String name) {
            return of(name, null, false, false);
        }

        public static GivenPlayer of(String name, @Nullable Integer average, boolean guest, boolean captain) {
            return new GivenPlayer(
                    name,
                    average == null ? null : new AtomicReference<>(average),
                    null,
                    guest ? new AtomicReference<>(true) : null,
                    null,
                    captain ? new AtomicReference<>(true) : null);
        }

        Member member(Function<Name, UUID> ids) {
            List<String> removed = new ArrayList<>();
            AtomicReference<@Nullable String> label = tag == null ? null : new AtomicReference<>(checkedTag(tag.get()));
            return new Member(
                    ids.apply(Name.given("name", BadJson.required("name", name))),
                    value("average", average, removed),
                    value("handicap", handicap, removed),
                    value("guest", guest, removed),
                    value("tag", label, removed),
                    value("captain", captain, removed),
                    removed.isEmpty() ? null : removed);
        }

        private static @Nullable String checkedTag(@Nullable String tag) {
            return tag == null || tag.isBlank()
                    ? null
                    : Refusal.reading("tag", () -> Text.line(Phrase.of("a tag", "구분"), tag, LONGEST_NAME));
        }

        private static <T> @Nullable T value(
                String field, @Nullable AtomicReference<@Nullable T> given, List<String> removed) {
            if (given != null && given.get() == null) {
                removed.add(field);
            }
            return given == null ? null : given.get();
        }
    }

    @Body
    public record Renaming(
            @Body.Required @Nullable String name, @Nullable String reason) implements Explained {}

    /** Of a write that needs nothing else. */
    @Body
    public record Reason(@Nullable String reason) implements Explained {}

    @Body
    public record NewDate(
            @Body.Required @Nullable String date, @Nullable String reason) implements Explained {
        public LocalDate day() {
            return Dates.day("date", BadJson.required("date", date));
        }
    }

    /** @param slots the names of those who play each match of the card; none for a match that is still open */
    @Body
    public record Lineup(
            @Body.Required @Nullable Integer entrant,
            @Body.Required @Nullable List<List<String>> slots,
            @Nullable String reason)
            implements Explained {}

    /** @param rules a map, since a null handicap is not the same as none given */
    @Body
    public record NewRules(
            @Body.Required @Nullable Map<String, Object> rules,
            @Body.Required @Nullable Integer fromRound,
            @Nullable String reason)
            implements Explained {

        public Change change() {
            boolean noHandicap = rules != null && rules.containsKey("handicap") && rules.get("handicap") == null;
            return new Change.ChangeRules(
                    terms(BadJson.required("rules", rules)), noHandicap, BadJson.required("fromRound", fromRound));
        }
    }

    /** @param rules any value that is written as their JSON */
    static Terms terms(Object rules) {
        try {
            return Json.mapper().convertValue(rules, Terms.class);
        } catch (IllegalArgumentException e) {
            throw BadJson.explain(e.getCause()).at(Phrase.plain("rules")).under("rules");
        }
    }

    /** @param teams how many to deal, or each team's entrants */
    @Body
    public record Teams(
            @Body.Required @Nullable Object teams, @Nullable String reason) implements Explained {
        public Change change() {
            if (teams instanceof Integer count) {
                return new Change.DrawTeams(count);
            }
            if (teams instanceof List<?> all
                    && all.stream()
                            .allMatch(team ->
                                    team instanceof List<?> own && own.stream().allMatch(Integer.class::isInstance))) {
                return new Change.SetTeams(Json.mapper().convertValue(all, new TypeReference<>() {}));
            }
            throw Refusal.badRequest(
                            "teams must be a number, or lists of entrants such as [[1, 4], [2, 3]]",
                            "teams는 팀 수이거나 [[1, 4], [2, 3]] 같은 참가자 목록이어야 합니다")
                    .about("teams");
        }
    }

    /**
     * @param game one that exists, to link in place of starting one
     * @param playedAt for a game that was begun with no signal
     */
    @Body
    public record SlotGame(
            @Nullable Integer slot,
            @Nullable List<String> players,
            @Nullable Map<String, Object> options,
            @Nullable String notation,
            @Nullable String game,
            @Nullable String playedAt,
            @Nullable String reason)
            implements Explained {
        int number() {
            return Objects.requireNonNullElse(slot, 1);
        }
    }

    /** @param fromRound as for a roster, so that a substitute's average can be put right */
    @Body
    public record TypedLines(
            @Body.Required @Nullable List<TypedLine> lines,
            @Nullable Integer fromRound,
            @Nullable String reason) implements Explained {}

    /** @param scores each a total, a whole game's notation, {@code absent}, {@code vacant}, {@code empty}, or null to leave the cell alone */
    @Body
    public record TypedLine(
            @Body.Required @Nullable Integer entrant,
            @Nullable Integer position,
            @Nullable GivenPlayer player,
            @Nullable List<@Nullable Object> scores) {
        Lines.Line line(Rules kind, Function<Name, UUID> ids) {
            return new Lines.Line(
                    BadJson.required("entrant", entrant),
                    Objects.requireNonNullElse(position, 1),
                    player == null ? null : Refusal.inside("player", () -> player.member(ids)),
                    scores == null
                            ? null
                            : scores.stream()
                                    .<@Nullable String>map(score -> notation(kind, score))
                                    .toList());
        }

        private static @Nullable String notation(Rules kind, @Nullable Object score) {
            if (score == null || score instanceof String) {
                return (String) score;
            }
            if (score instanceof Number total) {
                return kind.total(total);
            }
            throw Refusal.badRequest(
                            "each of scores is a number, a text or null", "scores의 각 값은 숫자, 문자열, null 중 하나여야 합니다")
                    .about("scores");
        }
    }

    /** @param entrant null to take all forfeits back */
    @Body
    public record Forfeit(
            @Nullable Integer entrant, @Nullable String reason) implements Explained {
        public Change change(String fixture) {
            return new Change.Forfeit(fixture, entrant);
        }
    }

    /** @param decision {@code keep} or {@code replay} */
    @Body
    public record Settlement(
            @Body.Required @Nullable String decision,
            @Nullable String reason) implements Explained {
        public Change change(String fixture) {
            return new Change.Settle(fixture, BadJson.required("decision", decision));
        }
    }

    static String checkedName(@Nullable String name) {
        return Refusal.reading(
                "name", () -> Text.line(Phrase.of("a name", "이름"), BadJson.required("name", name), LONGEST_NAME));
    }

    static List<Member> members(@Nullable List<GivenPlayer> players, Function<Name, UUID> ids) {
        List<GivenPlayer> given = BadJson.required("players", players);
        Entering.requireRoom(0, given.size());
        return BadJson.each("players", given, player -> player.member(ids));
    }
}
