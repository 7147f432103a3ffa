package dev.scorebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.cli.Scorebook;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's commands in a shell, in their order, with an empty home folder. */
@DisabledOnOs(OS.WINDOWS)
class ReadmeTest {
    @TempDir
    Path home;

    @Test
    void everyExampleWorksAndPrintsWhatItsCommentSays() throws IOException {
        Path launcher = Files.writeString(
                home.resolve("scorebook"),
                "#!/bin/sh\nexec '" + Node.java() + "' -XX:TieredStopAtLevel=1 " + Scorebook.class.getName()
                        + " \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        List<String> examples = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(Path.of("README.md")))
                .results()
                .flatMap(block -> block.group(1).lines())
                .filter(line -> !line.startsWith("mvn "))
                .toList();
        assertThat(examples).hasSizeGreaterThan(8).first().asString().startsWith("./scorebook serve ");

        Process server = shell("exec " + examples.get(0))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(server.inputReader(UTF_8).readLine()).startsWith("Scorebook is ready at http://127.0.0.1:");
            for (String example : examples.subList(1, examples.size())) {
                String expected = example.contains("# → ") ? example.substring(example.indexOf("# → ") + 4) : "";
                assertThat(Node.run(shell(example))).as(example).contains(expected);
            }
        } finally {
            server.destroy();
            server.onExit().join();
        }
        assertThat(home.resolve(".local/share/scorebook/postgres/postmaster.pid"))
                .as("a graceful stop")
                .doesNotExist();
    }

    @Test
    void everyLinkInTheManualLeadsToItsFileAndHeading() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md"), Path.of("CHANGELOG.md")));
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            docs.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
        }
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            Matcher link =
                    Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]+))?\\)").matcher(Files.readString(page));
            while (link.find()) {
                Path file = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(file)
                        || (link.group(2) != null && !anchorsOf(file).contains(link.group(2)))) {
                    broken.add(page + " " + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    /** As GitHub makes them of the headings. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceAll("^#+ |[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
                .map(anchor -> anchor.toLowerCase(Locale.ROOT))
                .toList();
    }

    private ProcessBuilder shell(String line) throws IOException {
        // Through a file, so that Korean reaches the shell whatever this process's encoding is.
        Path script = Files.writeString(Files.createTempFile(home, "example", ".sh"), line + "\n");
        ProcessBuilder shell = new ProcessBuilder("sh", script.toString())
                .directory(home.toFile())
                .redirectInput(new File("/dev/null"));
        shell.environment().keySet().retainAll(Set.of("PATH"));
        shell.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "SCOREBOOK_PORT",
                        "0",
                        "CLASSPATH",
                        System.getProperty("java.class.path")));
        return shell;
    }
}
