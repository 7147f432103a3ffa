package dev.scorebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each release's {@code offered.txt} lists what the authors of kinds could call in it. */
class OfferedTypesTest {

    @Test
    void everyReleasedSignatureIsStillThere() throws IOException, ClassNotFoundException {
        try (Stream<Path> releases = Files.list(Path.of("src/test/resources/releases"))) {
            for (Path release : releases.toList()) {
                for (String type :
                        Files.readString(release.resolve("offered.txt")).split("\n\n", -1)) {
                    List<String> lines = type.lines().toList();
                    Class<?> now = Class.forName("dev.scorebook." + lines.get(0));
                    List<String> released = lines.subList(1, lines.size());
                    assertThat(signatures(now)).as(now.getName()).containsAll(released);
                    assertThat(signatures(now).filter(signature -> signature.startsWith("abstract ")))
                            .as("what implementors must write")
                            .isSubsetOf(released);
                }
            }
        }
    }

    private static Stream<String> signatures(Class<?> type) {
        return Stream.of(
                        Stream.of(type.getConstructors()).map(Executable::toGenericString),
                        Stream.of(type.getMethods())
                                .filter(method -> method.getDeclaringClass() == type)
                                .map(Executable::toGenericString),
                        Stream.of(type.getFields()).map(Field::toGenericString))
                .flatMap(each -> each)
                .map(signature -> signature
                        .replace(type.getName() + ".", "")
                        .replaceAll("public |dev\\.scorebook\\.|java\\.(lang|util)\\.", ""));
    }
}
