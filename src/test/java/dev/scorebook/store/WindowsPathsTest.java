package dev.scorebook.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsPathsTest {
    private static final String KOREAN = "windows-949";
    private static final String ENGLISH = "windows-1252";

    @TempDir
    Path disk;

    @Test
    void underAnAsciiNameEverythingStaysInTheProfile() {
        WindowsPaths paths = of("Mina", ENGLISH);
        assertThat(paths.usualData()).isEqualTo(profileOf("Mina"));
        assertThat(paths.programsFor(new DataFolder(paths.usualData()))).isEqualTo(profileOf("Mina"));
    }

    @Test
    void onAKoreanSystemOnlyTheProgramsLeaveAKoreanProfileAndEachUserHasTheirOwn() {
        DataFolder data = new DataFolder(of("민아", KOREAN).usualData());
        assertThat(data.path()).isEqualTo(profileOf("민아"));
        assertThat(of("민아", KOREAN).programsFor(data))
                .hasParent(disk)
                .isEqualTo(of("민아", KOREAN).programsFor(data))
                .isNotEqualTo(of("준", KOREAN).programsFor(data));
    }

    @Test
    void onAnEnglishSystemTheDataLeavesTooAndIsStillFoundOnceTheSystemIsKorean() throws IOException {
        Path data = Files.createDirectory(of("민아", ENGLISH).usualData());
        assertThat(data.toString()).matches("\\p{ASCII}+");
        assertThat(of("민아", KOREAN).usualData()).isEqualTo(data);
    }

    @Test
    void gamesThatTheSystemCanNoLongerReachAreExplainedAndNotReplacedByAnEmptyStore() throws IOException {
        Files.createDirectories(profileOf("민아").resolve("postgres"));
        WindowsPaths paths = of("민아", ENGLISH);
        assertThatThrownBy(() -> paths.requireSpelled(new DataFolder(paths.usualData())))
                .hasMessageContainingAll("민아", "system locale");
    }

    private WindowsPaths of(String user, String codePage) {
        return new WindowsPaths(profileOf(user), disk, Charset.forName(codePage));
    }

    private Path profileOf(String user) {
        return disk.resolve(user).resolve("scorebook");
    }
}
