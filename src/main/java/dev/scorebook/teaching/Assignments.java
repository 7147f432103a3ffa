package dev.scorebook.teaching;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.Games;
import dev.scorebook.game.Openings;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import dev.scorebook.store.events.EventFormat;
import dev.scorebook.store.events.StreamTypes;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Setting assignments, and starting a pupil's game of one. */
@Component
public final class Assignments {
    private static final int LONGEST_TITLE = 100;
    private static final int MOST_A_GROUP = 200;
    private static final int CODE_LENGTH = 6;

    /** @param created false for an unfinished game that the pupil comes back to */
    record Sitting(Scorecard game, boolean created) {}

    private record StoredMove(String type, JsonNode data) {}

    private final JdbcClient jdbc;
    private final Groups groups;
    private final Games games;
    private final Openings openings;
    private final Attempts attempts;

    Assignments(JdbcClient jdbc, Groups groups, Games games, Openings openings, Attempts attempts) {
        this.jdbc = jdbc;
        this.groups = groups;
        this.games = games;
        this.openings = openings;
        this.attempts = attempts;
    }

    /** The same request again gives the same assignment. */
    Assignment add(Group group, Assignment.NewAssignment body, Request request) {
        UUID id = Digests.id("assignment\n" + request.id());
        String title = Refusal.reading(
                "title",
                () -> Text.line(Phrase.of("the title", "제목"), BadJson.required("title", body.title()), LONGEST_TITLE));
        LocalDate due = body.due() == null ? null : Dates.day("due", body.due());
        Rules.Opening opening =
                openings.forAll(Table.of(Assignment.KIND, BadJson.required("options", body.options()), 1), id);
        if (of(group).size() >= MOST_A_GROUP) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a group has at most {0} assignments; delete an old one",
                    "과제는 모임마다 {0}개까지입니다. 지난 과제를 지우세요", MOST_A_GROUP);
        }
        String dealt = Json.write(opening.dealt().stream()
                .map(move -> new StoredMove(StreamTypes.FORMAT.nameOf(move.getClass()), EventFormat.tree(move)))
                .toList());
        // Another code is drawn in the rare case that one is taken.
        for (int draw = 0; where("id = ?", id).isEmpty(); draw++) {
            jdbc.sql(
                            "insert into assignments (id, code, group_id, title, due, options, dealt) values (?, ?, ?, ?, ?::date, ?::json, ?::json) on conflict do nothing")
                    .params(Arrays.asList(
                            id,
                            Digests.code(id + "\n" + draw, CODE_LENGTH),
                            group.id(),
                            title,
                            Objects.toString(due, null),
                            EventFormat.tree(opening.setup()).toString(),
                            dealt))
                    .update();
        }
        return get(id.toString());
    }

    public Assignment get(String id) {
        return one(where("id = ?", Ids.of(Assignment.NOUN, id)), id);
    }

    public Assignment withCode(String code) {
        return one(where("code = ?", Digests.plainCode(code)), code);
    }

    /** Oldest first. */
    public List<Assignment> of(Group group) {
        return where("group_id = ?", group.id());
    }

    /** Those of the player's classes that they have not passed. */
    public List<Assignment> waitingFor(Caller pupil) {
        return where(
                        "group_id in (select group_id from group_members where player = any(?))",
                        pupil.seats().toArray(UUID[]::new))
                .stream()
                .filter(assignment ->
                        attempts.of(assignment, pupil.id()).stream().noneMatch(Attempts.Attempt::passed))
                .toList();
    }

    void delete(String id) {
        jdbc.sql(
                        "with gone as (delete from assignments where id = :id) delete from assignment_games where assignment = :id")
                .param("id", get(id).id())
                .update();
    }

    /** The request follows from how many games the pupil has had, so two tabs at once start one. */
    Sitting sit(String id, Caller pupil) {
        Assignment assignment = get(id);
        if (!isFor(assignment, pupil)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "this assignment is for the members of its class", "이 과제는 그 학급의 학생만 할 수 있습니다");
        }
        List<Attempts.Attempt> earlier = attempts.of(assignment, pupil.id());
        Optional<Attempts.Attempt> open = earlier.stream()
                .filter(attempt -> attempt.status() == Status.PLAYING)
                .findFirst();
        if (open.isPresent()) {
            return new Sitting(games.read(open.get().game()), false);
        }
        Request request = new Request(
                Digests.id("attempt\n" + assignment.id() + "\n" + pupil.id() + "\n" + earlier.size()),
                Digests.hex("attempt"),
                pupil,
                null);
        jdbc.sql("insert into assignment_games values (?, ?, ?) on conflict do nothing")
                .params(assignment.id(), Games.idOf(request), pupil.id())
                .update();
        Rules rules = Kinds.named(Assignment.KIND);
        List<Move.Dealt> dealt = dealtFor(assignment)
                .map(move -> (Move.Dealt)
                        StreamTypes.FORMAT.read(move.type(), move.data().toString()))
                .toList();
        return new Sitting(
                games.start(
                        request,
                        rules,
                        new Rules.Opening(EventFormat.value(assignment.options(), rules.setupType()), dealt),
                        assignment.group()),
                true);
    }

    /** What every pupil is given first. */
    public List<String> linesOf(Assignment assignment) {
        return dealtFor(assignment)
                .flatMap(move -> move.data().path("lines").valueStream())
                .map(JsonNode::asText)
                .toList();
    }

    private Stream<StoredMove> dealtFor(Assignment assignment) {
        return jdbc.sql("select dealt from assignments where id = ?")
                .param(assignment.id())
                .query(String.class)
                .optional()
                .map(dealt -> Stream.of(Json.read(dealt, StoredMove[].class)))
                .orElseThrow(() -> Ids.notFound(Assignment.NOUN, assignment.id()));
    }

    public boolean isFor(Assignment assignment, Caller pupil) {
        return pupil.sitsAmong(groups.get(assignment.group().toString()).members().stream()
                .map(Player.Tag::id)
                .toList());
    }

    private static Assignment one(List<Assignment> found, String asked) {
        return found.stream().findFirst().orElseThrow(() -> Ids.notFound(Assignment.NOUN, asked));
    }

    private List<Assignment> where(String condition, Object value) {
        return jdbc.sql("select id, code, group_id, title, options, due::text from assignments where " + condition
                        + " order by added")
                .param(value)
                .query((row, number) -> new Assignment(
                        row.getObject(1, UUID.class),
                        row.getString(2),
                        row.getObject(3, UUID.class),
                        row.getString(4),
                        Json.read(row.getString(5), JsonNode.class),
                        row.getString(6)))
                .list();
    }
}
