package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TemplatesTest {

    @Test
    void noLineHasOver200Characters() throws IOException {
        assertThat(linesThat(line -> line.length() > 200)).isEmpty();
    }

    /** jte compiles such an attribute, and writes its source into the page. */
    @Test
    void noAttributeHasALineBreakInItsExpression() throws IOException {
        Predicate<String> leftOpen =
                Pattern.compile("=\"[^\"]*\\$\\{(?:[^}]|(?<=\\{\\d)})*$").asPredicate();
        assertThat(leftOpen).accepts("<p title=\"${v.t(\"One\",").rejects("<p title=\"${one}\">${v.t(\"One\",");
        assertThat(linesThat(leftOpen)).isEmpty();
    }

    private static List<String> linesThat(Predicate<String> faulty) throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/jte"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.readAllLines(file).stream().filter(faulty).forEach(line -> found.add(file + ": " + line.strip()));
            }
        }
        return found;
    }
}
