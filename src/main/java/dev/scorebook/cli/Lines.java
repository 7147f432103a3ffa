package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Lines of text as editors save them: UTF-8, or UTF-16 by its byte order mark, with any line ends. */
final class Lines {
    static final int LONGEST = 1 << 20;

    private final Reader reader;
    private int ahead;
    private boolean afterCarriageReturn;

    Lines(InputStream in) {
        this.reader = new BufferedReader(reader(in));
    }

    /** Also for whole files. A UTF-8 byte order mark stays in the text, where it counts as space. */
    static Reader reader(InputStream in) {
        try {
            BufferedInputStream bytes = new BufferedInputStream(in);
            bytes.mark(1);
            int first = bytes.read();
            bytes.reset();
            // Neither byte of a UTF-16 byte order mark occurs in UTF-8.
            return new InputStreamReader(bytes, first == 0xFF || first == 0xFE ? StandardCharsets.UTF_16 : UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean hasNext() {
        ahead = read();
        if (afterCarriageReturn && ahead == '\n') {
            ahead = read();
        }
        return ahead >= 0;
    }

    /** Call once after each {@link #hasNext}. A line over the limit is never held, and comes back as nothing. */
    Optional<String> next() {
        StringBuilder line = new StringBuilder();
        for (; ahead >= 0 && ahead != '\n' && ahead != '\r'; ahead = read()) {
            if (line.length() <= LONGEST) {
                line.append((char) ahead);
            }
        }
        afterCarriageReturn = ahead == '\r';
        return line.length() > LONGEST ? Optional.empty() : Optional.of(line.toString());
    }

    private int read() {
        try {
            return reader.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
