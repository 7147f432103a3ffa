package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chrome 87, Safari 14 or Firefox 78 would drop a whole rule or script for one of these, and a new Chromium never shows it. */
class OldBrowsersTest {

    @ParameterizedTest(name = "no {1}")
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            .css; nested rule;       &
            .css; newer selector;    :(is|where|has)\\(
            .css; container query;   @container|\\dcq[iwhb]
            .css; range in a query;  @media[^{]*[<>]
            .css; newer unit;        \\d[dsl]v[hw]
            .js;  logical assignment; [?|&]{2}=
            .js;  private member;    this\\.#
            .js;  newer function;    AbortSignal\\.\\w+\\(|structuredClone|BroadcastChannel|randomUUID\\(
            .js;  top-level await;   (?m)^(const .*)?await\\b
            """)
    void theAssetsUseNothingThatOldTvsLack(String ending, String what, String pattern) throws IOException {
        try (Stream<Path> all = Files.list(Path.of("src/main/resources/assets"))) {
            List<Path> files =
                    all.filter(file -> file.toString().endsWith(ending)).toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                String unguarded = Files.readString(file).replaceAll("(?ms)^@supports.*?^}", "");
                assertThat(Pattern.compile(pattern).matcher(unguarded).results().map(MatchResult::group))
                        .as("%s in %s", what, file)
                        .isEmpty();
            }
        }
    }
}
