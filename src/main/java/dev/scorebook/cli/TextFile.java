package dev.scorebook.cli;

import dev.scorebook.files.imports.sheet.Encoding;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Failures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A user's file, whole, as an editor or a shell's redirection saved it. */
public final class TextFile {
    private static final int MOST_BYTES = 64 << 20;

    private TextFile() {}

    /** @param name a path, or {@code -} for standard input */
    public static String read(String name, Shell shell) {
        Path path = Path.of(name);
        try (InputStream in = name.equals("-") ? shell.in() : Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw Refusal.Code.TOO_LARGE.because("{0} is larger than 64 MiB", "{0}이(가) 64 MiB를 넘습니다", name);
            }
            try {
                return Text.trim(Encoding.text(bytes, Encoding.byMark(new ByteArrayInputStream(bytes))));
            } catch (Refusal badByte) {
                throw badByte.at(Phrase.plain(name));
            }
        } catch (IOException e) {
            throw Failures.cannotUse(path, e);
        }
    }
}
