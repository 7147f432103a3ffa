package dev.scorebook.club.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Text;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    private final Club club = Club.shared();

    @ParameterizedTest
    @ValueSource(ints = {0x200B, 0x200E, 0x3164, 0xAD, 0xFE0F, 0xE0041})
    void anInvisibleCharacterMakesNoOtherPlayerAndNoName(int point) {
        String unseen = Character.toString(point);
        Club.Member mina = club.member("player");
        String alike = mina.name().replaceFirst("l", "l" + unseen);

        assertThat(club.play("darts", null, null, alike).seats().get(0).player().id())
                .isEqualTo(mina.id());
        assertThat(club.post("/players", "{'name': '" + alike + "'}").problem()).startsWith("409");
        assertThat(club.post("/players", "{'name': '" + unseen + " " + unseen + "'}")
                        .problem())
                .startsWith("400")
                .contains("empty");
    }

    @Test
    void lookAlikesThatAreStoredStayApartAndALoneOneIsFound() {
        String twin = Club.unique("twin");
        String lone = Club.unique("lone");
        String mark = Character.toString(0x200E);
        List<UUID> stored = Stream.of(twin, twin + mark, lone + mark)
                .map(this::storeAsTheFirstReleaseDid)
                .toList();

        assertThat(Stream.of(twin, twin + mark, lone)
                        .map(name -> club.play("darts", null, null, name)
                                .seats()
                                .get(0)
                                .player()
                                .id()))
                .isEqualTo(stored);
        assertThat(club.post("/imports?kind=bowling", "player,date,score\n" + lone + ",1952-01-01,90")
                        .ok()
                        .get("newPlayers"))
                .isEmpty();
    }

    @Test
    void aNewNameIsLookedUpWithoutReadingTheOthers() {
        try (Club own = club.neighbour()) {
            own.server
                    .part(Players.class)
                    .enrol(IntStream.range(0, 5000)
                            .mapToObj(number -> Name.of("Crowd " + number))
                            .toList());
            own.jdbc().sql("analyze player_names").update();
            String read = "sum(pg_stat_get_xact_tuples_returned(oid))";
            String names = " from pg_class where relname ~ '^player_names'";

            assertThat(own.jdbc()
                            .sql("with found as materialized (select before, name_key('new', 'new') from (select "
                                    + read + " as before" + names + ") counted) select (select " + read + " - before"
                                    + names + ") from found")
                            .query(Long.class)
                            .single())
                    .isLessThan(10);
        }
    }

    @Test
    void theDatabaseLeavesOutTheSameCharacters() {
        String all = IntStream.rangeClosed('!', Character.MAX_CODE_POINT)
                .filter(point -> Character.getType(point) != Character.SURROGATE)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();

        assertThat(club.jdbc()
                        .sql("select visible(?) = ?")
                        .params(all, Text.visible(all))
                        .query(Boolean.class)
                        .single())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"20, over 30 combining marks", "200000, 400001 characters; the most is 100"})
    void aRunOfMarksIsRefusedBeforeItIsPutInOrder(int pairs, String cause) {
        String marked = "a" + (Character.toString(0x301) + Character.toString(0x316)).repeat(pairs);

        assertThat(club.post("/players", "{'name': '" + marked + "'}").problem())
                .startsWith("400")
                .contains(cause);
        assertThat(Plays.refusal(() -> club.server.part(Accounts.class).signIn("admin", marked, "a test " + pairs)))
                .contains("combining marks");
    }

    private UUID storeAsTheFirstReleaseDid(String name) {
        UUID id = UUID.randomUUID();
        club.jdbc()
                .sql(
                        "insert into players (id, name, counts_as) values (?, ?, ?); insert into player_names values (?, ?)")
                .params(id, name, id, name, id)
                .update();
        return id;
    }
}
