package dev.scorebook.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.kinds.Plays;
import dev.scorebook.kinds.addition.Addition;
import dev.scorebook.kinds.bowling.BallRolled;
import dev.scorebook.kinds.bowling.Bowling;
import dev.scorebook.kinds.bowling.TotalRecorded;
import dev.scorebook.kinds.coins.Coins;
import dev.scorebook.kinds.cricket.Cricket;
import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.LegMove;
import dev.scorebook.kinds.darts.DartThrown;
import dev.scorebook.kinds.typing.EarlierLesson;
import dev.scorebook.kinds.typing.Typing;
import dev.scorebook.kinds.x01.X01Move;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.MoveId;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventFormat;
import dev.scorebook.store.events.StreamTypes;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These names and fields are in users' databases. A line here may be added, and never changed. */
class StoredFormatTest {
    private static final UUID ID = new UUID(0, 1);

    private static final Map<String, Object> STORED = Map.ofEntries(
            Map.entry(
                    "GameStarted {'kind':'bowling','options':{'strikes':'plain'},'playedAt':'2026-03-01T19:00:00Z','players':['"
                            + ID + "'],'rules':1}",
                    new GameEvent.GameStarted(
                            "bowling",
                            1,
                            EventFormat.tree(new Bowling.Lane("plain")),
                            List.of(ID),
                            Plays.START,
                            null,
                            null,
                            null)),
            Map.entry(
                    "GameStarted {'kind':'addition','options':{'intervalMs':1300,'lives':3,'preset':'classic'},'parent':'"
                            + ID + "','playedAt':'2026-03-01T19:00:00Z','players':['" + ID + "'],'rules':1}",
                    new GameEvent.GameStarted(
                            "addition",
                            1,
                            EventFormat.tree(new Addition.Pace("classic", 3, 1300)),
                            List.of(ID),
                            Plays.START,
                            ID,
                            null,
                            null)),
            Map.entry(
                    "GameStarted {'kind':'typing','options':{'count':20,'language':'ko','mode':'word'},'playedAt':'2026-03-01T19:00:00Z','players':['"
                            + ID + "'],'rules':1}",
                    new GameEvent.GameStarted(
                            "typing",
                            1,
                            EventFormat.tree(new EarlierLesson.First("word", "ko", 20, null)),
                            List.of(ID),
                            Plays.START,
                            null,
                            null,
                            null)),
            Map.entry(
                    "GameStarted {'kind':'darts','options':{},'playedAt':'2026-03-01T19:00:00Z','players':['" + ID
                            + "'],'rules':1,'source':{'digest':'cd','file':'ab','row':2}}",
                    new GameEvent.GameStarted(
                            "darts",
                            1,
                            Json.mapper().createObjectNode(),
                            List.of(ID),
                            Plays.START,
                            null,
                            new GameEvent.Source("ab", 2, "cd"),
                            null)),
            Map.entry(
                    "TextsDealt {'lines':['하다'],'seat':0,'texts':['id']}",
                    new Typing.TextsDealt(0, List.of("id"), List.of("하다"))),
            Map.entry(
                    "TextsDealt {'ghost':{'correct':4,'game':'" + ID
                            + "','lineMs':[600],'personal':true},'lines':['하다'],'seat':0,'texts':[]}",
                    new Typing.TextsDealt(
                            0,
                            List.of(),
                            List.of("하다"),
                            null,
                            new Typing.Ghost(ID, List.of(600L), 4, true, false),
                            null)),
            Map.entry(
                    "KeysTyped {'inputs':[{'ms':0,'value':''},{'ms':9,'paste':true,'submit':true,'value':'하'}],'seat':0}",
                    new Typing.KeysTyped(
                            0, List.of(new Call.Input(0, "", false, false), new Call.Input(9, "하", true, true)))),
            Map.entry("AdditionLaunched {'game':'" + ID + "','seat':0}", new Typing.AdditionLaunched(0, ID)),
            Map.entry(
                    "NumbersDealt {'numbers':[0,1,2,3,5],'seat':0}",
                    new Addition.NumbersDealt(0, List.of(0, 1, 2, 3, 5))),
            Map.entry("SumAnswered {'answer':11,'seat':0}", new Addition.SumAnswered(0, 11)),
            Map.entry("MoveUndone {'move':{'event':4,'part':0}}", new GameEvent.MoveUndone(new MoveId(4, 0))),
            Map.entry("GameAbandoned {}", new GameEvent.GameAbandoned()),
            Map.entry(
                    "GameStarted {'group':'" + ID
                            + "','kind':'darts','options':{},'playedAt':'2026-03-01T19:00:00Z','players':[],'rules':1}",
                    new GameEvent.GameStarted(
                            "darts", 1, Json.mapper().createObjectNode(), List.of(), Plays.START, null, null, ID)),
            Map.entry(
                    "DisputeRuled {'changes':[],'decision':'upheld','dispute':'" + ID
                            + "','reason':'Moved','regrouped':{'group':'" + ID + "'},'seats':[]}",
                    new GameEvent.DisputeRuled(
                            ID, "upheld", "Moved", List.of(), List.of(), null, new GameEvent.Regrouping(ID))),
            Map.entry(
                    "DisputeOpened {'dispute':'" + ID
                            + "','proposed':{'notation':'total:127','seat':1},'reason':'Differs'}",
                    new GameEvent.DisputeOpened(ID, "Differs", null, new GameEvent.Proposal(1, "total:127"))),
            Map.entry("GameVoided {'reason':'Practice'}", new GameEvent.GameVoided("Practice")),
            Map.entry(
                    "DisputeOpened {'dispute':'" + ID + "','move':{'event':3,'part':0},'reason':'Late'}",
                    new GameEvent.DisputeOpened(ID, "Late", new MoveId(3, 0), null)),
            Map.entry(
                    "DisputeRuled {'changes':[{'move':{'event':3,'part':0},'moves':[{'data':{'pins':2,'seat':0},'type':'BallRolled'}],'replaces':true},{'moves':[]}],'decision':'upheld','dispute':'"
                            + ID + "','playedAt':'2026-03-01T19:00:00Z','reason':'Seen','seats':[{'player':'" + ID
                            + "','seat':0}]}",
                    new GameEvent.DisputeRuled(
                            ID,
                            "upheld",
                            "Seen",
                            List.of(
                                    new GameEvent.Change(
                                            new MoveId(3, 0),
                                            true,
                                            List.of(GameEvent.Brought.of(new BallRolled(0, 2, false, false)))),
                                    new GameEvent.Change(null, false, List.of())),
                            List.of(new GameEvent.Reseating(0, ID)),
                            Plays.START,
                            null)),
            Map.entry(
                    "DartScored {'dart':{'number':25,'times':2},'leg':3,'seat':1}",
                    new X01Move.DartScored(1, 3, new Dart(25, 2))),
            Map.entry("VisitScored {'leg':1,'points':60,'seat':0}", new X01Move.VisitScored(0, 1, 60, null)),
            Map.entry("VisitScored {'darts':2,'leg':1,'points':40,'seat':0}", new X01Move.VisitScored(0, 1, 40, 2)),
            Map.entry("VisitBusted {'leg':1,'seat':0}", new X01Move.VisitBusted(0, 1)),
            Map.entry("LegAwarded {'leg':2,'seat':0,'winner':1}", new LegMove.LegAwarded(0, 2, 1)),
            Map.entry("LegReported {'leg':2,'seat':0,'winner':1}", new LegMove.LegReported(0, 2, 1)),
            Map.entry("FirstThrowGiven {'first':1,'leg':2,'seat':0}", new LegMove.FirstThrowGiven(0, 2, 1)),
            Map.entry(
                    "DartLanded {'dart':{'number':0,'times':0},'leg':2,'seat':0}",
                    new Cricket.DartLanded(0, Dart.MISS, 2)),
            Map.entry(
                    "DartLanded {'dart':{'number':0,'times':0},'seat':0}", new Cricket.DartLanded(0, Dart.MISS, null)),
            Map.entry("BallRolled {'pins':0,'seat':0}", new BallRolled(0, 0, false, false)),
            Map.entry("BallRolled {'foul':true,'pins':0,'seat':1}", new BallRolled(1, 0, true, false)),
            Map.entry("BallRolled {'pins':8,'seat':0,'split':true}", new BallRolled(0, 8, false, true)),
            Map.entry("TotalRecorded {'seat':0,'total':113}", new TotalRecorded(0, 113)),
            Map.entry("DartThrown {'miss':true,'number':2,'power':3,'seat':0}", new DartThrown(0, 2, 3, false, true)),
            Map.entry(
                    "DartThrown {'number':10,'power':1,'seat':0,'star':true}", new DartThrown(0, 10, 1, true, false)));

    @Test
    void eventsAreWrittenAndReadAsTheyAlwaysWere() {
        STORED.forEach((line, event) -> {
            String[] stored = line.replace('\'', '"').split(" ", 2);
            assertThat(StreamTypes.FORMAT.nameOf(event.getClass())).isEqualTo(stored[0]);
            assertThat(StreamTypes.FORMAT.write(event)).isEqualTo(stored[1]);
            assertThat(StreamTypes.FORMAT.read(stored[0], stored[1])).isEqualTo(event);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x01     | ``             | {"in":"single","legs":1,"out":"double","sets":1,"start":501}
            x01     | bestOf=4       | {"bestOf":4,"in":"single","legs":1,"out":"double","sets":1,"start":501}
            cricket | ``             | {"cutthroat":false}
            cricket | cutthroat=TRUE | {"cutthroat":true}
            """)
    void optionsAreStoredWithTheirDefaults(String kind, String options, String stored) {
        assertThat(StreamTypes.FORMAT.write(Plays.table(kind, 1, options).setup()))
                .isEqualTo(stored);
    }

    @Test
    void everyTypeOfEventIsPinnedHere() {
        Stream<Class<?>> moves = Kinds.all().stream()
                .filter(rules -> !(rules instanceof Coins))
                .flatMap(rules -> rules.moveTypes().values().stream());
        assertThat(STORED.values().stream().<Class<?>>map(Object::getClass))
                .containsAll(Stream.concat(Stream.of(GameEvent.class.getPermittedSubclasses()), moves)
                        .toList());
    }

    @Test
    void theHashIsOfTheCanonicalFormOfTheEventAsShown() {
        StoredEvent event = StoredEvent.linked(
                ID,
                2,
                "Noted",
                StoredEvent.stamp(Plays.START),
                ID,
                StreamTypes.FORMAT.write(Map.of("b", "볼링 \"\n😀", "a", 1)),
                "ab");
        ObjectNode shown = Json.mapper().valueToTree(EventView.of(event, true));
        shown.remove("hash");
        assertThat(event.hash()).isEqualTo(Digests.hex(Json.canonical(shown.toString())));
        assertThat(event.at()).isEqualTo("2026-03-01T19:00:00.000Z");
    }

    @Test
    void anEventsTimeIsReadAsItWasWritten() {
        new Random(1)
                .longs(1000, 0, Instant.parse("9999-12-31T23:59:59.999Z").toEpochMilli())
                .mapToObj(Instant::ofEpochMilli)
                .forEach(time -> assertThat(StoredEvent.linked(ID, 1, "Noted", StoredEvent.stamp(time), ID, "{}", "")
                                .time())
                        .isEqualTo(time));
    }

    @Test
    void whatJsonCannotCarrySafelyIsRefused() {
        for (Object unsafe : List.of("a\u0000", "\ud800", 0.5, (1L << 53) + 1)) {
            assertThat(Plays.refusal(() -> StreamTypes.FORMAT.write(Map.of("value", unsafe))))
                    .startsWith("bad_request");
        }
    }
}
