package dev.scorebook.files.backup;

import dev.scorebook.rules.Refusal;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;

/** Adds to a file. It gives up before the disk is full, and is on the disk once it is closed. */
final class SparingFile extends FileOutputStream {
    /** PostgreSQL may be on the same disk, and stops if it cannot write its log. */
    private static final long SPARE_BYTES = 64 << 20;

    private final Path file;
    private final FileStore disk;

    SparingFile(Path file) throws IOException {
        super(file.toFile(), true);
        this.file = file;
        disk = Files.getFileStore(file);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        if (disk.getUsableSpace() < SPARE_BYTES) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "the disk that holds {0} is nearly full", "{0}이(가) 있는 디스크가 거의 찼습니다", file.getParent());
        }
        super.write(bytes, from, length);
    }

    @Override
    public void close() throws IOException {
        try {
            if (getFD().valid()) {
                getFD().sync();
            }
        } finally {
            super.close();
        }
    }
}
