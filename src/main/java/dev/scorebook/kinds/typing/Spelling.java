package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Text;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;

/** How each version of the rules turns text into keys. */
public enum Spelling {
    /** Every character is a key. */
    FIRST,
    /** An ellipsis is three full stops, what has no key is left out, and so is space at the end of a line. */
    SECOND,
    /** What a keyboard replaces while it composes a character was no slip. */
    THIRD;

    /** A Cheonjiin keypad shows ㄱㆍㆍ on its way to 겨. */
    private static final int MOST_PARTS_OF_A_SYLLABLE = 3;

    /** Of a line as it is being typed, where a last space is a key like any other. */
    public int[] keys(String text) {
        if (this == FIRST || Keys.isAscii(text)) {
            return Keys.of(text);
        }
        return Arrays.stream(Keys.of(text.replace("…", "...")))
                .filter(key -> !Text.hasNoKey(key))
                .toArray();
    }

    /** Of a line as it is judged. */
    int[] line(String text) {
        return trimmed(keys(text));
    }

    int[] trimmed(int[] keys) {
        int end = keys.length;
        while (this != FIRST && end > 0 && Character.isWhitespace(keys[end - 1])) {
            end--;
        }
        return end == keys.length ? keys : Arrays.copyOf(keys, end);
    }

    /** Whether a step that replaced some keys kept within the last character, or made one syllable of the last few. */
    boolean composes(String before, String after) {
        if (this != THIRD) {
            return false;
        }
        int[] had = keys(before);
        int[] has = keys(after);
        int kept = Arrays.mismatch(had, has);
        String made = last(1, after);
        String parts = last(made.matches("[가-힣]") ? MOST_PARTS_OF_A_SYLLABLE : 1, before);
        return had.length - kept <= keys(parts).length && has.length - kept <= keys(made).length;
    }

    private static String last(int characters, String value) {
        String text = Normalizer.normalize(value, Normalizer.Form.NFC);
        return text.substring(text.offsetByCodePoints(text.length(), -Math.min(characters, Text.length(text))));
    }

    public boolean isRight(String target, String typed) {
        return Arrays.equals(line(target), line(typed));
    }

    /** The places of the wrong characters in a submitted line. */
    public BitSet wrongIn(String target, String typed) {
        return characters(Alignment.whole(line(target), line(typed)), typed);
    }

    BitSet characters(Alignment alignment, String value) {
        BitSet wrong = new BitSet();
        for (int index = 0, key = 0; index < value.length(); index = value.offsetByCodePoints(index, 1)) {
            int keys = keys(Character.toString(value.codePointAt(index))).length;
            wrong.set(index, !alignment.wrong().get(key, key + keys).isEmpty());
            key += keys;
        }
        return wrong;
    }
}
