package dev.scorebook.files.imports.sheet;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.HexFormat;

/** A user's file, on disk so that it can be read more than once without being held in memory. */
public final class Upload implements AutoCloseable {
    static final long MOST_BYTES = 100L << 20;

    private final Path path;
    private final String sha256;

    /** @param length as declared, or -1 */
    public Upload(InputStream in, long length) throws IOException {
        requireWithinLimit(length);
        path = Files.createTempFile("scorebook", ".upload");
        try (DigestOutputStream out = new DigestOutputStream(Files.newOutputStream(path), Digests.newSha256())) {
            copy(in, out, 0);
            sha256 = HexFormat.of().formatHex(out.getMessageDigest().digest());
        } catch (IOException | Refusal e) {
            Files.delete(path);
            throw e;
        }
    }

    public static void requireWithinLimit(long bytes) {
        if (bytes > MOST_BYTES) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a file can be at most 100 MiB, and a workbook that much when unpacked",
                    "파일은 100 MiB까지 됩니다. 엑셀 파일은 압축을 푼 크기 기준입니다");
        }
    }

    /** Stops as soon as the running total is over the limit, and gives that total. */
    static long copy(InputStream in, OutputStream out, long before) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = before;
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            total += read;
            requireWithinLimit(total);
            out.write(buffer, 0, read);
        }
        return total;
    }

    public Path path() {
        return path;
    }

    public String sha256() {
        return sha256;
    }

    public byte[] head(int bytes) {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean startsWith(String hex) {
        return HexFormat.of().formatHex(head(hex.length() / 2)).equals(hex);
    }

    public boolean isZip() {
        return startsWith("504b") && head(3).length == 3 && head(3)[2] < 8;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
