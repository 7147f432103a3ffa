package dev.scorebook.store.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BinariesTest {

    @Test
    void aQuotedEntryOfTheSearchPathIsAFolderAndAnImpossibleOneIsPassedOver() {
        assertThat(Binaries.foldersOf(String.join(File.pathSeparator, "\"/opt/my programs\"", "", "bad\0name", "/bin")))
                .containsExactly(Path.of("/opt/my programs"), Path.of("/bin"));
    }

    @Test
    void whatWindowsLacksIsNamed() {
        assertThat(WindowsFaults.missingRuntime(-1_073_741_515).orElseThrow()).hasMessageContaining("Visual C++");
        assertThat(WindowsFaults.missingRuntime(1)).isEmpty();
        assertThat(WindowsFaults.unreadablePath(Path.of("data"), Path.of("Users", "민아"))
                        .orElseThrow())
                .hasMessageContainingAll("민아", "--data C:");
        assertThat(WindowsFaults.unreadablePath(Path.of("Users", "Mina"))).isEmpty();
    }
}
