package dev.scorebook.kinds.typing;

import java.text.Normalizer;
import java.util.stream.IntStream;

/** Text spelled out as the keys that type it: Hangul on the standard 2-set layout, and anything else as itself. */
public final class Keys {
    private static final String INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    private static final String VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
    private static final String FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    private static final int FIRST_INITIAL = 0x1100;
    private static final int FIRST_VOWEL = 0x1161;
    private static final int FIRST_FINAL = 0x11A8;

    /** The letters that take two keys, and then those keys. A doubled consonant is one key, as Shift is free. */
    private static final String COMPOUNDS = "ㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ";

    private static final String COMPOUND_KEYS = "ㅗㅏㅗㅐㅗㅣㅜㅓㅜㅔㅜㅣㅡㅣㄱㅅㄴㅈㄴㅎㄹㄱㄹㅁㄹㅂㄹㅅㄹㅌㄹㅍㄹㅎㅂㅅ";

    /** What word processors put in, and the key that a keyboard has for it. */
    private static final String TYPESET = "‘’‚‛“”„‟‐‑‒–—―−\u00A0";

    private static final String TYPESET_KEYS = "''''\"\"\"\"------- ";

    private Keys() {}

    /** One code point for each key. Hangul keys are their letters, so Latin typed by mistake never matches them. */
    public static int[] of(String text) {
        if (isAscii(text)) {
            int[] keys = new int[text.length()];
            for (int index = 0; index < keys.length; index++) {
                keys[index] = text.charAt(index);
            }
            return keys;
        }
        IntStream.Builder keys = IntStream.builder();
        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().forEach(point -> {
            if (point >= '가' && point <= '힣') {
                Normalizer.normalize(Character.toString(point), Normalizer.Form.NFD)
                        .chars()
                        .forEach(part -> press(letter(part), keys));
            } else {
                press(letter(point), keys);
            }
        });
        return keys.build().toArray();
    }

    /** This runs several times for every keystroke of every read, where a stream takes most of the time. */
    static boolean isAscii(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    private static int letter(int point) {
        if (point >= FIRST_INITIAL && point < FIRST_INITIAL + INITIALS.length()) {
            return INITIALS.charAt(point - FIRST_INITIAL);
        }
        if (point >= FIRST_VOWEL && point < FIRST_VOWEL + VOWELS.length()) {
            return VOWELS.charAt(point - FIRST_VOWEL);
        }
        if (point >= FIRST_FINAL && point < FIRST_FINAL + FINALS.length()) {
            return FINALS.charAt(point - FIRST_FINAL);
        }
        int typeset = TYPESET.indexOf(point);
        return typeset < 0 ? point : TYPESET_KEYS.charAt(typeset);
    }

    private static void press(int letter, IntStream.Builder keys) {
        int compound = COMPOUNDS.indexOf(letter);
        if (compound < 0) {
            keys.add(letter);
        } else {
            keys.add(COMPOUND_KEYS.charAt(2 * compound)).add(COMPOUND_KEYS.charAt(2 * compound + 1));
        }
    }
}
