package dev.scorebook.files.imports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.transaction.support.TransactionTemplate;

/** The backup is of a store into which release 0.1.0 imported the files beside it. Its signing key seals nothing else. */
class ReleasedImportsTest {
    private static final Path FOLDER = Path.of("src/test/resources/imported-by-0.1.0");
    private static Club club;

    @BeforeAll
    static void restore(@TempDir Path scratch) {
        Settings store = Settings.local(
                new DataFolder(scratch.resolve("data")), Club.shared().newDatabase(), Map.of("SCOREBOOK_ZONE", "UTC"));
        Ran.offline(
                        "restore",
                        FOLDER.resolve("club.backup").toString(),
                        "--data",
                        store.folder().path().toString(),
                        "--db",
                        store.db())
                .ok();
        club = new Club(store);
    }

    @AfterAll
    static void close() {
        club.close();
    }

    @ParameterizedTest
    @CsvSource({
        "gaps.csv, kind=bowling, 11",
        "further.csv, kind=bowling&asNew=true, 2",
        "shuffled.csv, kind=bowling, 3",
        "totals.csv, kind=bowling, 4",
        "surnames.csv, kind=bowling, 2",
        "legs.csv, kind=x01, 1"
    })
    void whatItImportedIsADuplicate(String file, String query, int games) throws IOException {
        assertThat(send(query, Files.readString(FOLDER.resolve(file))))
                .isEqualTo("0 new, " + games + " same, 0 changed");
    }

    @Test
    void aGapThatItSkippedCanBeFilledInAndCorrected() {
        String row = "Name,Date,Game 1,Game 2,Game 3\nEun,2025-02-04,";
        assertThat(send("kind=bowling&dryRun=true", row + ",155,166")).isEqualTo("0 new, 0 same, 2 changed");
        assertThat(send("kind=bowling&dryRun=true", row + "140,150,166")).isEqualTo("1 new, 1 same, 1 changed");
        assertThat(send("kind=bowling", row + "140,150,160")).isEqualTo("1 new, 2 same, 0 changed");
        assertThat(send("kind=bowling", row + "140,150,160")).isEqualTo("0 new, 3 same, 0 changed");
        assertThat(send("kind=bowling&dryRun=true", row + "141,150,160")).isEqualTo("0 new, 2 same, 1 changed");
    }

    @Test
    void itsImportsAreListedAndCanBeVoided() throws IOException {
        List<JsonNode> imports = club.items("/imports");
        List<JsonNode> released = imports.subList(imports.size() - 6, imports.size());
        assertThat(released).extracting(entry -> entry.get("games").asInt()).containsExactly(1, 2, 5, 3, 2, 11);
        club.post("/imports/" + released.get(3).get("id").asText() + "/void", "{'reason': 'The wrong night'}")
                .ok();
        assertThat(club.items("/games?status=void&fresh=true")).hasSize(3);
        assertThat(send("kind=bowling", Files.readString(FOLDER.resolve("shuffled.csv"))))
                .isEqualTo("3 new, 0 same, 0 changed");
    }

    @ParameterizedTest
    @CsvSource({"UTC, 0 hours, 2025-02-04", "Pacific/Auckland, 0 hours, 2025-02-05", "UTC, -13 hours, 2025-02-03"})
    void itsImportsAreListedOnceByTheDaysOfTheClubsZone(String zone, String shift, String day) {
        club.server.part(TransactionTemplate.class).executeWithoutResult(status -> {
            status.setRollbackOnly();
            club.jdbc().sql("delete from imports_adopted; delete from imports").update();
            for (int start = 0; start < 2; start++) {
                club.jdbc()
                        .sql("select list_earlier_imports(?, ?::interval)")
                        .params(zone, shift)
                        .query()
                        .listOfRows();
            }
            assertThat(club.jdbc()
                            .sql("select first_day::text from imports where games = 11")
                            .query(String.class)
                            .list())
                    .containsExactly(day);
        });
    }

    @Test
    void aRowWhoseMovesWereThenWrittenOtherwiseIsStillADuplicate() {
        String sheet = "player,date,frames,total\nSol,2025-06-03,S9/ X X X X X X X X XXX,";
        send("kind=bowling", sheet + "280");
        club.tamper("""
                update imports set as_new = null;
                update events set data = jsonb_set(data::jsonb, '{source,digest}', '"of S9"')::json
                where position = (select max(position) from events where seq = 1)""");

        assertThat(send("kind=bowling&dryRun=true", sheet + "280")).isEqualTo("0 new, 1 same, 0 changed");
        assertThat(send("kind=bowling&dryRun=true", sheet + "290")).isEqualTo("0 new, 0 same, 1 changed");
    }

    private static String send(String query, String sheet) {
        return ImportAgainTest.counts(club.post("/imports?" + query, sheet).ok());
    }
}
