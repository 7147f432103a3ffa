package dev.scorebook;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.scorebook.rules.Rules;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The product is read together with classes that break each rule, so a rule that can catch nothing fails too. */
class ArchitectureTest {
    private static final Pattern OFFENDER = Pattern.compile("Offender\\w+");
    private static JavaClasses classes;

    @BeforeAll
    static void compileTheOffenders(@TempDir Path folder) throws IOException, URISyntaxException {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", folder.toString(), "-cp", System.getProperty("java.class.path")));
        for (Boundary boundary : Boundary.all()) {
            for (String offender : boundary.offenders()) {
                String[] parts = offender.split(":", 2);
                String source =
                        "package dev.scorebook.%s; class %s {%s}".formatted(parts[0], nameOf(offender), parts[1]);
                arguments.add(Files.writeString(folder.resolve(nameOf(offender) + ".java"), source)
                        .toString());
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Path product = Path.of(
                Rules.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        classes = new ClassFileImporter().importPaths(product.resolve("dev/scorebook"), folder);
    }

    @ParameterizedTest
    @MethodSource("dev.scorebook.Boundary#all")
    void onlyItsOffendersBreakARule(Boundary boundary) {
        List<String> broken =
                boundary.rule().evaluate(classes).getFailureReport().getDetails();

        assertThat(broken).filteredOn(OFFENDER.asPredicate().negate()).isEmpty();
        assertThat(boundary.offenders())
                .isNotEmpty()
                .allMatch(offender -> broken.toString().contains(nameOf(offender)));
    }

    @Test
    void onlyPlayersKnowHowAMergeIsStored() throws IOException {
        List<Path> knowing = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(any -> any.toString().matches(".*\\.(java|sql)"))
                    .toList()) {
                if (Files.readString(file).contains("counts_as")) {
                    knowing.add(file);
                }
            }
        }
        assertThat(knowing).isNotEmpty().allMatch(file -> file.getParent().endsWith("players"));
    }

    private static String nameOf(String offender) {
        return "Offender" + Integer.toHexString(offender.hashCode());
    }
}
