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
}
