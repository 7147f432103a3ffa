package dev.scorebook.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.cli.Ran;
import dev.scorebook.imports.sheet.Upload;
import dev.scorebook.rules.Language;
import dev.scorebook.texts.PracticeText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextListTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            river 912\\nstone 80
            river\\t912\\nstone\\t80
            term,count\\n"river","1,912"\\nstone,80
            word count\\nriver 912\\nstone 80
            1. river\\n2. stone
            1\\triver\\t0.5\\n2\\tstone\\t0.25
            Nouns\\nrank,meaning,Word\\n1,"wet, long",river\\n2,hard,stone
            river, stone
            """)
    void aWordListGivesOnlyItsWords(String list) throws IOException {
        assertThat(words(list.replace("\\n", "\n").replace("\\t", "\t"))).containsExactly("river", "stone");
    }

    @Test
    void aListWithoutCountsIsLeftAsItIs() throws IOException {
        assertThat(words("word\nRoute 66\nice cream\n")).containsExactly("word", "Route 66", "ice cream");
    }

    @Test
    void aTableThatDoesNotNameItsWordsIsRefused() {
        assertThatThrownBy(() -> words("1\triver\tnoun\n2\trun\tverb")).hasMessageContaining("put the header \"word\"");
    }

    @Test
    void aDryRunNeedsNoServerAndShowsTheTexts(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "나루터 31\n나루터 30\n징검다리 7\n");
        JsonNode report = Ran.offline(
                        "import", file.toString(), "--kind", "texts", "--mode", "word", "--dry-run", "--json")
                .json();
        assertThat(report.get("texts") + " " + report.get("imported") + " " + report.get("encoding"))
                .isEqualTo("[\"나루터\",\"징검다리\"] 2 \"UTF-8\"");
    }

    private static List<String> words(String list) throws IOException {
        try (Upload upload = new Upload(new ByteArrayInputStream(list.getBytes(UTF_8)), -1)) {
            return TextList.read(upload, "word", "", null, Language.EN).texts().stream()
                    .map(PracticeText::text)
                    .toList();
        }
    }
}
