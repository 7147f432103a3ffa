package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.files.imports.sheet.TextSheet;
import dev.scorebook.rules.Refusal;
import java.util.regex.Pattern;

/** Files that programs write for programs. Some of their lines look like games, so they are refused before any is read. */
final class OtherFormats {
    private static final int SAMPLE_CHARACTERS = 4000;

    /** Marks can begin with a bracket too, as in {@code [7-10]}. */
    private static final Pattern JSON =
            Pattern.compile("\\s*+(?:\\{|\\[\\s*+[\"{\\[]|\\[\\h*+\\R|\\[\\s*+\\d++(?:\\s*+,\\s*+\\d++){10})");

    private static final Pattern XML = Pattern.compile("\\s*+<[?!]?\\p{Alpha}[^\\n,;\\t]*>\\s*+<");

    /** A key in a list or under another key, or a game's fields as keys. {@code Mina: X 7/ …} alone is a game. */
    private static final Pattern YAML = Pattern.compile(
            "^\\h*+- \\{?[\\p{L}_]++: |^[^\\s:,;][^\\n:,;]{0,40}:\\h*+\\R\\h++(?:- |[\\p{L}_]++:)|^\\h*+(?:rolls|frames|balls|throws|scores?):(?: |$)",
            Pattern.MULTILINE);

    private OtherFormats() {}

    static void refuse(Sheet sheet) {
        if (!(sheet instanceof TextSheet text)) {
            return;
        }
        String head = text.head(SAMPLE_CHARACTERS);
        String format = JSON.matcher(head).lookingAt()
                ? "JSON"
                : XML.matcher(head).lookingAt()
                        ? "XML / HTML"
                        : YAML.matcher(head).find() ? "YAML" : "";
        if (!format.isEmpty()) {
            throw Refusal.badRequest(
                    "this file is {0}, and games are read from rows; save them as CSV or xlsx, with a row for each game",
                    "{0} 파일입니다. 게임은 표에서 읽으니, 한 줄에 한 게임씩 CSV나 xlsx로 저장하세요", format);
        }
    }
}
