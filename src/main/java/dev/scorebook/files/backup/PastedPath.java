package dev.scorebook.files.backup;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.net.URI;
import java.nio.file.Path;

/** A folder's path as people paste it. */
final class PastedPath {
    /** Windows' "Copy as path" adds quotes, a chat curls them, and a file's Properties add an unseen mark. */
    private static final String WRAPPING = "[\\p{Z}\\s\\p{Cf}\"'“”‘’]+";

    private PastedPath() {}

    static Path read(String pasted) {
        String text = pasted.replaceAll("^" + WRAPPING + "|" + WRAPPING + "$", "");
        if (text.matches("~([/\\\\].*)?")) {
            text = System.getProperty("user.home") + text.substring(1);
        } else if (text.matches("[A-Za-z]:")) {
            text += "\\";
        }
        try {
            Path path = text.startsWith("file:")
                    ? Path.of(URI.create(URI.create(text.replace(" ", "%20")).toASCIIString()))
                    : Path.of(text);
            if (path.isAbsolute()) {
                return path.normalize();
            }
        } catch (IllegalArgumentException e) {
            throw notAPath(text);
        }
        throw notAPath(text);
    }

    private static Refusal notAPath(String text) {
        return Refusal.badRequest(
                "{0} is not the whole path of a folder on the computer that Scorebook runs on, as {1} is",
                "{0}은(는) Scorebook이 실행 중인 컴퓨터에 있는 폴더의 전체 경로가 아닙니다. 예: {1}",
                Phrase.quote(text),
                System.getProperty("user.home"));
    }
}
