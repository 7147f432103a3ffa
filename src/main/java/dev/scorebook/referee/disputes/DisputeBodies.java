package dev.scorebook.referee.disputes;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.api.Dates;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Name;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.Ruling;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.rules.Wording;
import dev.scorebook.store.Json;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is posted to dispute, rule on or void a game. */
public final class DisputeBodies {
    private static final int LONGEST_REASON = 2000;
    private static final int MOST_EDITS = 1000;

    private DisputeBodies() {}

    /** @param move its number in the replay */
    @Body
    public record NewDispute(
            @Body.Required @Nullable String reason,
            @Nullable Integer move) {}

    @Body
    public record Voiding(@Body.Required @Nullable String reason) {}

    /** Exactly one of: replace and notation; insertAfter, notation and perhaps seat; remove; seat and player; playedAt; group. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Body
    public record Edit(
            @Nullable Integer replace,
            @Nullable Integer insertAfter,
            @Nullable Integer remove,
            @Nullable String notation,
            @Nullable Integer seat,
            @Nullable String player,
            @Nullable String playedAt,
            @Nullable String group) {
        private static final Set<String> SHAPES = Set.of(
                "notation replace",
                "insertAfter notation",
                "insertAfter notation seat",
                "remove",
                "player seat",
                "playedAt",
                "group");

        public static Edit replacing(int move, String notation) {
            return new Edit(move, null, null, notation, null, null, null, null);
        }

        public static Edit inserting(int after, String notation, @Nullable Integer seat) {
            return new Edit(null, after, null, notation, seat, null, null, null);
        }

        public static Edit removing(int move) {
            return new Edit(null, null, move, null, null, null, null, null);
        }

        public static Edit reseating(int seat, String player) {
            return new Edit(null, null, null, null, seat, player, null, null);
        }

        public static Edit redating(String playedAt) {
            return new Edit(null, null, null, null, null, null, playedAt, null);
        }

        /** @param group an id, or empty for none */
        public static Edit regrouping(String group) {
            return new Edit(null, null, null, null, null, null, null, group);
        }

        private void requireShape(int index) {
            String fields = Json.mapper().valueToTree(this).properties().stream()
                    .map(Map.Entry::getKey)
                    .sorted()
                    .collect(Collectors.joining(" "));
            if (!SHAPES.contains(fields)) {
                throw Refusal.badRequest(
                                "edits[{0}] must have exactly one of: {1}",
                                "edits[{0}]에는 다음 중 하나만 있어야 합니다: {1}",
                                index,
                                "replace + notation; insertAfter + notation (+ seat); remove; seat + player; playedAt; group")
                        .about("edits[" + index + "]");
            }
        }

        private Optional<Ruling.MoveEdit> ofMoves() {
            return Stream.of(replace, insertAfter, remove)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .map(move -> new Ruling.MoveEdit(move, insertAfter == null, notation, seat));
        }
    }

    /** @param decision {@code upheld} or {@code rejected} */
    @Body
    public record Decision(
            @Body.Required @Nullable String decision,
            @Body.Required @Nullable String reason,
            @Nullable List<Edit> edits) {

        /** Without its seats, whose names still have to be looked up. */
        Ruling ruling(UUID dispute, ZoneId zone, Groups groups) {
            boolean upheld = BadJson.required("decision", decision).equals(Ruling.UPHELD);
            if (!upheld && !Ruling.REJECTED.equals(decision)) {
                throw Refusal.badRequest("decision must be upheld or rejected", "decision은 upheld 또는 rejected여야 합니다")
                        .about("decision");
            }
            if (!upheld && !all().isEmpty()) {
                throw Refusal.badRequest(
                                "a rejected dispute changes nothing, so it takes no edits",
                                "기각하는 판정에는 edits를 넣을 수 없습니다")
                        .about("edits");
            }
            List<Instant> dates = all().stream()
                    .flatMap(edit -> Stream.ofNullable(edit.playedAt()))
                    .map(date -> Refusal.reading("edits", () -> Dates.moment("playedAt", date, zone)))
                    .toList();
            List<GameEvent.Regrouping> moved = all().stream()
                    .flatMap(edit -> Stream.ofNullable(edit.group()))
                    .map(id -> new GameEvent.Regrouping(
                            id.isEmpty()
                                    ? null
                                    : Refusal.reading("edits", () -> groups.referredTo(id))
                                            .id()))
                    .toList();
            if (dates.size() > 1 || moved.size() > 1) {
                throw Refusal.badRequest("playedAt or group is edited twice", "playedAt이나 group을 두 번 고칠 수는 없습니다")
                        .about("edits");
            }
            return new Ruling(
                    dispute,
                    upheld,
                    checkedReason(reason),
                    all().stream().flatMap(edit -> edit.ofMoves().stream()).toList(),
                    List.of(),
                    dates.isEmpty() ? null : dates.get(0),
                    moved.isEmpty() ? null : moved.get(0));
        }

        Map<Integer, Name> names() {
            Map<Integer, Name> names = new TreeMap<>();
            for (Edit edit : all()) {
                if (edit.player() != null
                        && edit.seat() != null
                        && names.put(edit.seat(), Name.given("edits", edit.player())) != null) {
                    throw Refusal.badRequest("{0} is edited twice", "{0}을(를) 두 번 고칠 수는 없습니다", Wording.seat(edit.seat()))
                            .about("edits");
                }
            }
            return names;
        }

        private List<Edit> all() {
            List<Edit> given = Objects.requireNonNullElse(edits, List.of());
            if (given.size() > MOST_EDITS) {
                throw Refusal.badRequest("a ruling has at most {0} edits", "판정 하나에 수정은 {0}개까지입니다", MOST_EDITS)
                        .about("edits");
            }
            for (int index = 0; index < given.size(); index++) {
                BadJson.required("edits[" + index + "]", given.get(index)).requireShape(index);
            }
            return given;
        }
    }

    public static String checkedReason(@Nullable String reason) {
        return Refusal.reading(
                "reason",
                () -> Text.prose(Phrase.of("the reason", "사유"), BadJson.required("reason", reason), LONGEST_REASON));
    }
}
