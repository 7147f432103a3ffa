package dev.scorebook.imports.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Refusal;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a user's bytes become text: strictly, so that a bad byte is refused and never stands in a name as U+FFFD. */
public final class Encoding {
    /** Korean Windows. Java's "CP949" is IBM's character set of that number, which garbles 똠. */
    private static final Charset KOREAN = Charset.forName("MS949");

    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** As users name them. */
    public static final List<String> NAMES = List.of("UTF-8", "UTF-16", "MS949", "windows-1252");

    private static final int SAMPLE_BYTES = 2000;

    private Encoding() {}

    /**
     * UTF-16 in the order of its byte order mark, and otherwise UTF-8. Neither byte of that mark occurs in UTF-8.
     *
     * @param in can be reset, and is left where it was
     */
    public static Charset byMark(InputStream in) {
        try {
            in.mark(1);
            int first = in.read();
            in.reset();
            return switch (first) {
                case 0xFF -> StandardCharsets.UTF_16LE;
                case 0xFE -> StandardCharsets.UTF_16BE;
                default -> UTF_8;
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A byte order mark stays in the text, where it counts as space. */
    public static String text(byte[] bytes, Charset charset) {
        StringWriter text = new StringWriter();
        try {
            reader(new ByteArrayInputStream(bytes), charset).transferTo(text);
        } catch (IOException badByte) {
            throw notIn(charset);
        }
        return text.toString();
    }

    /**
     * All of the file is then known to be valid in it.
     *
     * @param named one of {@link #NAMES}, or null to work it out from the whole file
     */
    public static Charset of(Upload file, @Nullable String named) {
        Charset charset = named == null ? choose(file) : named(named);
        if (named != null && charset.equals(StandardCharsets.UTF_16)) {
            // That name leaves the order of the bytes open.
            charset = choose(file).equals(StandardCharsets.UTF_16LE) ? StandardCharsets.UTF_16LE : charset;
        }
        if ((named != null || !charset.equals(UTF_8))
                && hangulOverStrays(file, charset).isEmpty()) {
            throw notIn(charset);
        }
        return charset;
    }

    static Charset named(String name) {
        return Charset.forName(Options.oneOf(
                "encoding",
                NAMES.stream().filter(name::equalsIgnoreCase).findFirst().orElse(name),
                NAMES));
    }

    public static String nameOf(Charset charset) {
        return charset.equals(KOREAN) ? "MS949" : charset.name().replaceFirst("[LB]E$", "");
    }

    private static Charset choose(Upload file) {
        if (file.startsWith("fffe") || file.startsWith("feff")) {
            return StandardCharsets.UTF_16;
        }
        if (file.startsWith("d0cf11e0")) {
            throw Refusal.badRequest(
                    "this is an old or password-protected Excel file; save it as .xlsx or CSV, without a password",
                    "예전 형식이거나 암호가 걸린 엑셀 파일입니다. 암호 없이 .xlsx나 CSV로 저장하세요");
        }
        byte[] head = file.head(SAMPLE_BYTES);
        long even = IntStream.range(0, head.length)
                .filter(at -> at % 2 == 0 && head[at] == 0)
                .count();
        long odd = IntStream.range(0, head.length)
                .filter(at -> at % 2 == 1 && head[at] == 0)
                .count();
        if (even + odd > 0) {
            if (Math.abs(even - odd) * 6 < head.length) {
                throw Refusal.badRequest("this is not a CSV, text or .xlsx file", "CSV, 텍스트, .xlsx 파일이 아닙니다");
            }
            return odd > even ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        if (hangulOverStrays(file, UTF_8).isPresent()) {
            return UTF_8;
        }
        if (file.startsWith("efbbbf")) {
            throw Refusal.badRequest(
                    "the file starts as UTF-8, and goes on in another encoding; save it again",
                    "파일이 UTF-8로 시작하지만 중간부터 다른 인코딩입니다. 다시 저장하세요");
        }
        return hangulOverStrays(file, KOREAN).orElse(0) > 0 ? KOREAN : WESTERN;
    }

    public static Reader open(Upload file, Charset charset) throws IOException {
        BufferedReader reader = new BufferedReader(reader(Files.newInputStream(file.path()), charset));
        try {
            reader.mark(1);
            if (reader.read() != '\uFEFF') {
                reader.reset();
            }
            return reader;
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }

    /**
     * Empty if the file is not valid in the character set. An accent and the letter after it can pass for a syllable,
     * but that one stands alone against Latin letters, as Korean seldom does.
     */
    private static OptionalLong hangulOverStrays(Upload file, Charset charset) {
        long balance = 0;
        try (Reader reader = open(file, charset)) {
            int before = ' ';
            int letter = ' ';
            while (letter >= 0) {
                int after = reader.read();
                if (letter > 127) {
                    boolean stray =
                            before < 128 && after < 128 && (Character.isLetter(before) || Character.isLetter(after));
                    balance += letter >= '가' && letter <= '힣' && !stray ? 1 : -1;
                }
                before = letter;
                letter = after;
            }
            return OptionalLong.of(balance);
        } catch (CharacterCodingException e) {
            return OptionalLong.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Reader reader(InputStream in, Charset charset) {
        return new InputStreamReader(in, charset.newDecoder());
    }

    private static Refusal notIn(Charset charset) {
        return Refusal.badRequest(
                "it holds a byte that is not {0} text; save it again as UTF-8",
                "{0} 텍스트가 아닌 바이트가 있습니다. UTF-8로 다시 저장하세요", charset.equals(KOREAN) ? nameOf(charset) : charset.name());
    }
}
