package dev.scorebook.files.imports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadToHeadTest {
    private final Club club = Club.shared();
    private final String mina = Club.unique("Mina");
    private final String joon = Club.unique("Joon");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date,player,opponent,visits    | 2026-03-01,Mina,Joon,60 180 45 121
            날짜,이름,상대,기록              | 2026-03-01,Mina,Joon,60,180,45,T20 T11 D14
            Player 1,Player 2,Game,Date    | Mina,Joon,60 180 45 121,2026-03-01
            date,name,notation,score       | 2026-03-01,Mina vs Joon,60 180 45 121,196
            date,player,opponent,notation  | 2026-03-01,Mina,Joon,start=401 160 180 45 WIN:1
            '# no header'                  | Mina vs. Joon 2026-03-01 start=301 60 180 45 121
            """)
    void aRowNamesItsPlayersInThrowingOrder(String header, String row) throws IOException {
        JsonNode game = dryRun(header + "\n" + row, "start=301").json().at("/rows/0");
        assertThat(game.get("player") + " " + game.get("opponents") + " " + game.get("score"))
                .isEqualTo("\"Mina\" [\"Joon\"] 196");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mina,,60 180 45 121         | start=301 | name others in a column headed
            Mina,mina,60 180 45 121     | start=301 | cannot take two seats
            Mina,Joon,60 180 45 121     | start=501 | not finished: it stops at 396 : 200
            Mina,Joon,60 180 163        | start=501 | entry 3: three darts cannot make 163
            Mina,Joon,60 180 45 121     | 301       | KEY=VALUE
            Mina,Joon,60 180 45 121     | begin=301 | x01 has no option
            """)
    void whatIsWrongIsNamed(String row, String option, String cause) throws IOException {
        Ran ran = dryRun("date,player,opponent,notation\n2026-03-01," + row, option);
        assertThat(ran.status()).isNotZero();
        assertThat(Json.read(ran.out(), JsonNode.class).get("detail").asText()).contains(cause);
    }

    @Test
    void anImportedLegSeatsBothPlayersAndIsStoredOnce() throws IOException {
        String file = file("date,player,opponent,notation\n1932-03-01," + mina + "," + joon + ",60 180 45 121");
        String[] command = {"import", file, "--kind", "x01", "-o", "start=301", "--json"};
        assertThat(Ran.atTheClub(command).json().get("newPlayers"))
                .extracting(JsonNode::asText)
                .containsExactly(mina, joon);
        assertThat(Ran.atTheClub(command).json().get("duplicates").asInt()).isOne();
        assertThat(club.board("x01-average?period=1932"))
                .containsExactly("1 " + joon + " 150.5", "2 " + mina + " 52.5");
    }

    @Test
    void anExportsRowsAreJoinedIntoTheirGamesAgain() {
        club.play(
                "x01",
                Map.of("start", 101, "legs", 2),
                "60 T20 T20 41@2 45 S20 WIN:0",
                "1933-03-01",
                List.of(mina, joon));
        club.play("x01", Map.of("start", 40), "D20", "1933-03-01", List.of(joon, mina));
        String file = folder.resolve("games.csv").toString();
        Ran.atTheClub("export", "--from", "1933-01-01", "--to", "1933-12-31", "--output", file)
                .ok();
        assertThat(Ran.offline("import", file, "--kind", "x01", "--dry-run", "--json")
                        .json()
                        .get("rows"))
                .extracting(row -> row.at("/opponents/0").asText() + " " + row.get("score"))
                .containsExactly(joon + " 81", mina + " 0");
        assertThat(Ran.atTheClub("import", file, "--kind", "x01", "--json")
                        .json()
                        .get("duplicates")
                        .asInt())
                .isEqualTo(2);
    }

    private Ran dryRun(String content, String option) throws IOException {
        return Ran.offline("import", file(content), "--kind", "x01", "-o", option, "--dry-run", "--json");
    }

    private String file(String content) throws IOException {
        return Files.writeString(folder.resolve("legs.csv"), content).toString();
    }

    @Test
    void withTheOptionForSidesEachNameOfAPairIsAPlayer() throws IOException {
        JsonNode game = dryRun("date,player,opponent,notation\n2026-03-01,Tom & Ann,Bo / Cy,legs=2 2-1", "sides=2")
                .json()
                .at("/rows/0");
        assertThat(game.get("player") + " " + game.get("opponents")).isEqualTo("\"Tom\" [\"Bo\",\"Ann\",\"Cy\"]");
    }
}
