package dev.scorebook.kinds.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes the lines to type out of a text. Any run of space is typed as one. */
final class LineBreaks {
    /** In terminal columns, so that a line fits a narrow window in either language. */
    private static final int WIDTH = 60;

    /** A text with no spaces at all still has to come in lines that can be typed. */
    private static final Pattern WORD = Pattern.compile("[^\\s\\h]{1,120}");

    private LineBreaks() {}

    static String oneLine(String text) {
        return text.replaceAll("[\\s\\h]+", " ");
    }

    static List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        text.lines().forEach(paragraph -> {
            String line = "";
            for (String word :
                    WORD.matcher(paragraph).results().map(MatchResult::group).toList()) {
                if (!line.isEmpty() && width(line) + 1 + width(word) > WIDTH) {
                    lines.add(line);
                    line = "";
                }
                line = line.isEmpty() ? word : line + " " + word;
            }
            if (!line.isEmpty()) {
                lines.add(line);
            }
        });
        return lines;
    }

    private static int width(String text) {
        return text.codePoints()
                .map(point -> Character.UnicodeScript.of(point) == Character.UnicodeScript.HANGUL ? 2 : 1)
                .sum();
    }
}
