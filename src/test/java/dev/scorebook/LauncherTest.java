package dev.scorebook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.cli.Scorebook;
import dev.scorebook.kinds.Plays;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code ./scorebook}, in a copy of the project whose jar only points at the classes under test. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path root;

    @BeforeEach
    void layOutABuiltProject() throws IOException {
        for (String folder : new String[] {"src/main", "db", "target"}) {
            Files.createDirectories(root.resolve(folder));
        }
        for (String file : new String[] {"scorebook", "pom.xml"}) {
            Files.copy(Path.of(file), root.resolve(file));
        }
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, Scorebook.class.getName());
        main.put(
                Attributes.Name.CLASS_PATH,
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(root.resolve("target/scorebook.jar")), manifest).close();
        // An empty archive of classes says that none can be made.
        Files.createFile(root.resolve("target/score.jsa"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SCOREBOOK_JAVA_OPTS", "JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"})
    void theUserMayNameAnotherCollector(String variable) throws IOException {
        ProcessBuilder score =
                new ProcessBuilder("sh", root.resolve("scorebook").toString(), "score", "bowling", Plays.GAME_147);
        score.environment().put("JAVA_HOME", System.getProperty("java.home"));
        score.environment().put(variable, "-XX:+UseParallelGC -XX:+PrintCommandLineFlags");

        assertThat(Node.run(score)).contains("-XX:+UseParallelGC", "147").doesNotContain("UseSerialGC");
    }
}
