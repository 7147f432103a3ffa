package dev.scorebook.files.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Failures;
import dev.scorebook.store.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A backup: UTF-8 lines in gzip, whose checksum shows any cut or damage. After a line that names the format and a JSON
 * {@link Header}, each table is a {@link Section} line, its rows as PostgreSQL's COPY writes them, and a line {@code \.}.
 */
public final class BackupFile implements AutoCloseable {
    /** The migration that each stored format begins with. */
    private static final List<Integer> FORMATS = List.of(1, 10, 15);

    public static final int FORMAT = FORMATS.size();

    static final String MAGIC = "scorebook backup ";
    static final String END_OF_TABLE = "\\.";
    static final String END = "end";

    /** The longest event, of 1 MiB, is less than this however it is escaped. */
    private static final int LONGEST_LINE = 32 << 20;

    /** @param schema the last migration of the store that it was made from */
    public record Header(Instant madeAt, int schema, String signingKey) {}

    record Section(String table, List<String> columns) {}

    public record Contents(Instant madeAt, long events, long players) {}

    private final String name;
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int next;
    private int filled;

    private BackupFile(Path path, String name) {
        this.name = name;
        InputStream raw;
        try {
            raw = Files.newInputStream(path);
        } catch (IOException e) {
            throw Failures.cannotUse(path, e);
        }
        try {
            in = new GZIPInputStream(raw, buffer.length);
        } catch (IOException e) {
            closeQuietly(raw);
            throw notABackup();
        }
    }

    /** A backup has the format of its store, so the release that wrote the store can restore one made before an upgrade. */
    static int formatOf(int schema) {
        return (int) FORMATS.stream().filter(first -> first <= schema).count();
    }

    static BackupFile open(Path path) {
        return open(path, path.toString());
    }

    /** @param name what refusals call it */
    static BackupFile open(Path path, String name) {
        return new BackupFile(path, name);
    }

    /** Whether it begins as a backup does. It may still be damaged. */
    public static boolean looksLikeOne(Path path) {
        try (BackupFile file = open(path)) {
            return file.text().startsWith(MAGIC);
        } catch (Refusal other) {
            return false;
        }
    }

    /** Reads all of it, and refuses one that is cut, damaged or of a newer format. */
    public static Contents check(Path path) {
        return check(path, path.toString());
    }

    static Contents check(Path path, String name) {
        try (BackupFile file = open(path, name)) {
            Header header = file.header();
            Map<String, Long> rows = new HashMap<>();
            for (Section section = file.section(); section != null; section = file.section()) {
                long count = 0;
                while (file.row() != null) {
                    count++;
                }
                rows.put(section.table(), count);
            }
            return new Contents(header.madeAt(), rows.getOrDefault("events", 0L), rows.getOrDefault("players", 0L));
        }
    }

    Header header() {
        String first = text();
        if (!first.matches(MAGIC + "\\d{1,9}")) {
            throw notABackup();
        }
        if (Integer.parseInt(first.substring(MAGIC.length())) > FORMAT) {
            throw tooNew();
        }
        Header header = json(text(), Header.class);
        if (header.madeAt() == null || header.signingKey() == null) {
            throw damaged();
        }
        return header;
    }

    /** Null after the last, once the checksum has been found right. */
    @Nullable
    Section section() {
        String line = text();
        if (line.equals(END)) {
            if (next < filled || fill()) {
                throw damaged();
            }
            return null;
        }
        Section section = json(line, Section.class);
        // These names go into SQL.
        if (section.columns() == null
                || !Stream.concat(Stream.of(section.table()), section.columns().stream())
                        .allMatch(name -> name != null && name.matches("[a-z_]+"))) {
            throw damaged();
        }
        return section;
    }

    /** With its line end. Null after the table's last. */
    byte @Nullable [] row() {
        byte[] line = line();
        return line.length == 3 && line[0] == '\\' && line[1] == '.' ? null : line;
    }

    Refusal tooNew() {
        return Refusal.Code.CONFLICT.because(
                "{0} was made by a newer Scorebook; upgrade to restore it",
                "{0}은(는) 더 새로운 Scorebook이 만들었습니다. 업그레이드한 뒤에 복원하세요", name);
    }

    Refusal damaged() {
        return Refusal.badRequest(
                "{0} is cut short or damaged, and cannot be restored", "{0}은(는) 잘렸거나 손상되어 복원할 수 없습니다", name);
    }

    private Refusal notABackup() {
        return Refusal.badRequest(
                "{0} is not a Scorebook backup, or has been unpacked or changed since it was made",
                "{0}은(는) Scorebook 백업 파일이 아니거나, 만든 뒤에 압축이 풀렸거나 바뀌었습니다", name);
    }

    private <T> T json(String line, Class<T> type) {
        try {
            return Optional.ofNullable(Json.LENIENT.readValue(line, type)).orElseThrow(this::damaged);
        } catch (JsonProcessingException e) {
            throw damaged();
        }
    }

    private String text() {
        return new String(line(), UTF_8).strip();
    }

    private byte[] line() {
        ByteArrayOutputStream line = new ByteArrayOutputStream(512);
        while (line.size() < LONGEST_LINE && (next < filled || fill())) {
            int from = next;
            while (next < filled && buffer[next] != '\n') {
                next++;
            }
            if (next < filled) {
                line.write(buffer, from, ++next - from);
                return line.toByteArray();
            }
            line.write(buffer, from, next - from);
        }
        throw damaged();
    }

    private boolean fill() {
        try {
            next = 0;
            filled = Math.max(0, in.read(buffer));
            return filled > 0;
        } catch (IOException e) {
            throw damaged();
        }
    }

    private static void closeQuietly(InputStream in) {
        try {
            in.close();
        } catch (IOException e) {
            // It was only read.
        }
    }

    @Override
    public void close() {
        closeQuietly(in);
    }
}
