package dev.scorebook.kinds.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the lines to type out of a text. Any run of space is typed as one. */
public final class LineBreaks {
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

    /**
     * Whether a space after what is typed is the one at which the line was broken. A slip can mislead any one of the
     * three signs, so two decide. The browser's line-field.js has the same rule.
     */
    public static boolean isAtTheEnd(String target, String typed) {
        int lastWord = target.lastIndexOf(' ') + 1;
        return Stream.of(
                                typed.length() > lastWord,
                                typed.split(" +", -1).length >= target.split(" ", -1).length,
                                typed.endsWith(target.substring(lastWord)))
                        .filter(sign -> sign)
                        .count()
                >= 2;
    }

    private static int width(String text) {
        return text.codePoints()
                .map(point -> Character.UnicodeScript.of(point) == Character.UnicodeScript.HANGUL ? 2 : 1)
                .sum();
    }
}
