package dev.scorebook.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Node;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExampleTest {
    @Test
    void theManualsProgramScoresAGameWithNoOtherLibrary(@TempDir Path folder) throws Exception {
        String program = Pattern.compile("(?s)```java\n(import .*?)```")
                .matcher(Files.readString(Path.of("docs/adding-a-game.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        String withoutJars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Files.isDirectory(Path.of(entry)))
                .collect(Collectors.joining(File.pathSeparator));
        Path source = Files.writeString(folder.resolve("Score.java"), program);

        String printed = Node.run(
                new ProcessBuilder(Node.java(), "-Dfile.encoding=UTF-8", "-cp", withoutJars, source.toString()));

        assertThat(printed.lines())
                .isNotEmpty()
                .containsExactlyElementsOf(Pattern.compile("// → (.*)")
                        .matcher(program)
                        .results()
                        .map(said -> said.group(1))
                        .toList());
    }
}
