package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Text;
import java.util.Arrays;
import java.util.BitSet;

/** How each version of the rules turns text into keys. */
public enum Spelling {
    /** Every character is a key. */
    FIRST,
    /** An ellipsis is three full stops, what has no key is left out, and so is space at the end of a line. */
    SECOND;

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
        while (this == SECOND && end > 0 && Character.isWhitespace(keys[end - 1])) {
            end--;
        }
        return end == keys.length ? keys : Arrays.copyOf(keys, end);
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
