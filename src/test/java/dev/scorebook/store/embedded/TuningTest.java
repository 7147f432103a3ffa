package dev.scorebook.store.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningTest {
    @ParameterizedTest
    @CsvSource({"200, 64", "1600, 200", "9000, 512"})
    void buffersGrowWithTheStoreWithinLimits(long storeMb, int buffersMb, @TempDir Path cluster) throws IOException {
        Path table = Files.createDirectories(cluster.resolve("base/5")).resolve("16384");
        try (RandomAccessFile sparse = new RandomAccessFile(table.toFile(), "rw")) {
            sparse.setLength(storeMb << 20);
        }
        assertThat(Tuning.settings(5432, cluster)).contains("shared_buffers = " + buffersMb + "MB\n");
    }
}
