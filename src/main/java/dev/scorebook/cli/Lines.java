package dev.scorebook.cli;

import dev.scorebook.files.imports.sheet.Encoding;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lines as editors save them, with any line ends. They are cut apart as bytes, so that a bad one spoils only its line. */
final class Lines {
    private static final int LONGEST = 1 << 20;

    private final InputStream in;
    private final Charset charset;
    private final byte[] feed;
    private final byte[] carriageReturn;
    private byte[] ahead = new byte[0];
    private boolean afterCarriageReturn;

    /** @param text empty where it could not be read */
    record Line(String text, @Nullable Refusal fault) {
        static final Line BLANK = new Line("", null);

        boolean isBlank() {
            return fault == null && Text.trim(text).isEmpty();
        }
    }

    Lines(InputStream raw) {
        in = new BufferedInputStream(raw);
        charset = Encoding.byMark(in);
        feed = "\n".getBytes(charset);
        carriageReturn = "\r".getBytes(charset);
    }

    boolean hasNext() {
        ahead = read(feed.length);
        if (afterCarriageReturn && Arrays.equals(ahead, feed)) {
            ahead = read(feed.length);
        }
        return ahead.length > 0;
    }

    /** Call once after each {@link #hasNext}. A line over the limit is never held. */
    Line next() {
        int most = LONGEST * feed.length;
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (;
                ahead.length > 0 && !Arrays.equals(ahead, feed) && !Arrays.equals(ahead, carriageReturn);
                ahead = read(feed.length)) {
            if (line.size() <= most) {
                line.writeBytes(ahead);
            }
        }
        afterCarriageReturn = Arrays.equals(ahead, carriageReturn);
        if (line.size() > most) {
            return new Line(
                    "", Refusal.Code.TOO_LARGE.because("it is longer than {0} characters", "{0}자를 넘습니다", LONGEST));
        }
        try {
            return new Line(Encoding.text(line.toByteArray(), charset), null);
        } catch (Refusal badByte) {
            return new Line("", badByte);
        }
    }

    private byte[] read(int bytes) {
        try {
            return in.readNBytes(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
