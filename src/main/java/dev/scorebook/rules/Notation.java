package dev.scorebook.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** What every kind's notation has in common. */
public final class Notation {
    private static final String DASHES = "‐‑‒–—―−﹘﹣ㅡー";
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private Notation() {}

    /** Upper case, with full-width characters, look-alike dashes and odd spaces as their plain forms. */
    public static String plain(String written) {
        StringBuilder plain = new StringBuilder(written.length());
        for (int index = 0; index < written.length(); index++) {
            plain.append(plain(written.charAt(index)));
        }
        return plain.toString().strip();
    }

    private static char plain(char written) {
        if (Text.isSpace(written)) {
            return ' ';
        }
        if (DASHES.indexOf(written) >= 0) {
            return '-';
        }
        if (written == '×') {
            return 'X';
        }
        char narrow = written >= '！' && written <= '～' ? (char) (written - FULL_WIDTH_OFFSET) : written;
        return narrow < 128 ? Character.toUpperCase(narrow) : narrow;
    }

    /** The parts between spaces, commas and bars. */
    public static List<String> groups(String plain) {
        List<String> groups = new ArrayList<>();
        for (StringTokenizer parts = new StringTokenizer(plain, " ,|"); parts.hasMoreTokens(); ) {
            groups.add(parts.nextToken());
        }
        if (groups.isEmpty()) {
            throw Refusal.badNotation("the notation is empty", "기록이 비어 있습니다");
        }
        return List.copyOf(groups);
    }

    /** The value of a run of digits. One too long for an int is as out of range as any other large number. */
    public static int number(String digits) {
        int value = 0;
        for (int index = 0; index < digits.length(); index++) {
            value = (int) Math.min(Integer.MAX_VALUE, value * 10L + (digits.charAt(index) - '0'));
        }
        return value;
    }
}
