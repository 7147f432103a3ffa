package dev.scorebook.files.imports.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a user's bytes become text: strictly, so that a bad byte is refused and never stands in a name as U+FFFD. */
public final class Encoding {
    /** Korean Windows. Java's "CP949" is IBM's character set of that number, which garbles 똠. */
    private static final Charset KOREAN = Charset.forName("MS949");

    private static final int SAMPLE_CHARACTERS = 2000;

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
     * That of its byte order mark, else the one that is named, else UTF-8. All of the file is then known to be valid in it.
     *
     * @param named any that Java knows
     */
    public static Charset of(Upload file, @Nullable String named) {
        Charset asked = named == null ? UTF_8 : named(named);
        if (file.startsWith("d0cf11e0")) {
            throw Refusal.badRequest(
                    "this is an old or password-protected Excel file; save it as .xlsx or CSV, without a password",
                    "예전 형식이거나 암호가 걸린 엑셀 파일입니다. 암호 없이 .xlsx나 CSV로 저장하세요");
        }
        Optional<Charset> marked = file.startsWith("fffe") || file.startsWith("feff")
                ? Optional.of(StandardCharsets.UTF_16)
                : file.startsWith("efbbbf") ? Optional.of(UTF_8) : Optional.empty();
        Charset charset = marked.orElse(asked);
        try (Reader reader = open(file, charset)) {
            char[] head = new char[SAMPLE_CHARACTERS];
            if (String.valueOf(head, 0, Math.max(0, reader.read(head))).contains("\0")) {
                throw Refusal.badRequest(
                        "this is not a CSV, text or .xlsx file; if it is UTF-16 without a byte order mark, say so with --encoding UTF-16LE",
                        "CSV, 텍스트, .xlsx 파일이 아닙니다. BOM이 없는 UTF-16이라면 --encoding UTF-16LE를 지정하세요");
            }
            reader.transferTo(Writer.nullWriter());
        } catch (CharacterCodingException badByte) {
            throw Refusal.badRequest(
                            marked.isPresent()
                                    ? "the file is marked as {0}, and holds bytes that are not; save it again. Without the mark, --encoding names its character set, such as MS949 for Korean Excel"
                                    : "the file is not {0} text; name its character set with --encoding (encoding over HTTP), such as MS949 for Korean Excel, or save it as UTF-8",
                            marked.isPresent()
                                    ? "{0} 표시(BOM)가 있는데 맞지 않는 바이트가 있습니다. 다시 저장하세요. 표시가 없는 파일은 --encoding으로 지정합니다 (한글 엑셀은 MS949)"
                                    : "{0} 텍스트가 아닙니다. --encoding(HTTP에서는 encoding)으로 인코딩을 지정하거나 UTF-8로 저장하세요. 한글 엑셀의 CSV는 MS949입니다",
                            nameOf(charset))
                    .about("encoding");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return charset;
    }

    /** What Windows calls EUC-KR has more syllables than the standard of that name. */
    static Charset named(String name) {
        try {
            Charset charset = Charset.forName(name.strip());
            return List.of("EUC-KR", "x-IBM949").contains(charset.name()) ? KOREAN : charset;
        } catch (IllegalArgumentException unknown) {
            throw Refusal.badRequest(
                            "there is no encoding {0}; some are UTF-8, MS949, windows-1252, Shift_JIS and GBK",
                            "{0} 인코딩은 없습니다. 예: UTF-8, MS949, windows-1252, Shift_JIS, GBK", Phrase.quote(name))
                    .about("encoding");
        }
    }

    public static String nameOf(Charset charset) {
        return charset.equals(KOREAN) ? "MS949" : charset.name();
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

    private static Reader reader(InputStream in, Charset charset) {
        return new InputStreamReader(in, charset.newDecoder());
    }

    private static Refusal notIn(Charset charset) {
        return Refusal.badRequest(
                "it holds a byte that is not {0} text; save it again as UTF-8",
                "{0} 텍스트가 아닌 바이트가 있습니다. UTF-8로 다시 저장하세요", charset.name());
    }
}
