package dev.scorebook.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.cli.Ran;
import dev.scorebook.club.texts.PracticeText;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.rules.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
            river *\\n**stone**
            Nouns\\n1.river*\\n2) stone ★
            """)
    void aWordListGivesOnlyItsWords(String list) throws IOException {
        assertThat(words(list.replace("\\n", "\n").replace("\\t", "\t"))).containsExactly("river", "stone");
    }

    @Test
    void aListWithoutCountsIsLeftAsItIs() throws IOException {
        assertThat(words("word\nRoute 66\nice cream\n")).containsExactly("word", "Route 66", "ice cream");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d. %s", "(%d) %s", "%d\t%s", "%d %s", "%d,\"%s\""})
    void ofANumberedListOnlyTheSentencesAreRead(String line) throws IOException {
        List<String> sentences = List.of("Owls hunt at night.", "3 boats came in.", "Rain, then sun.");
        TextList list = read(
                "# Week two\n\n"
                        + IntStream.range(0, 3)
                                .mapToObj(at -> line.formatted(at + 1, sentences.get(at)) + "\n")
                                .collect(Collectors.joining()),
                "short");

        assertThat(list.texts()).extracting(PracticeText::text).isEqualTo(sentences);
        assertThat(list.notes()).singleElement().asString().endsWith(": 1");
    }

    @Test
    void sentencesThatBeginWithNumbersKeepThem() throws IOException {
        String sentences = "3.5 million came.\n12 geese flew by.\n1,000 years passed.\n";

        assertThat(read(sentences, "short").texts())
                .extracting(PracticeText::text)
                .isEqualTo(sentences.lines().toList());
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
        return read(list, "word").texts().stream().map(PracticeText::text).toList();
    }

    private static TextList read(String list, String mode) throws IOException {
        try (Upload upload = new Upload(new ByteArrayInputStream(list.getBytes(UTF_8)), -1)) {
            return TextList.read(upload, mode, "", null, Language.EN);
        }
    }
}
