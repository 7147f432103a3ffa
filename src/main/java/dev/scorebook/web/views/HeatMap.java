package dev.scorebook.web.views;

import dev.scorebook.kinds.typing.KeyReport;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A player's keys on the keyboard that they are typed on. A key with Shift counts as the key itself. */
public record HeatMap(KeyReport report, List<List<Cap>> rows) {
    private static final List<String> LATIN = List.of("qwertyuiop", "asdfghjkl", "zxcvbnm,.");
    private static final List<String> HANGUL = List.of("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ,.");
    private static final String SHIFTED = "ㅃㅉㄸㄲㅆㅒㅖ";
    private static final String UNSHIFTED = "ㅂㅈㄷㄱㅅㅐㅔ";
    private static final double[] STEPS = {0, 0.02, 0.05, 0.10};

    public record Cap(String key, int due, int missed) {
        /** From 0, never missed, to 4, missed more than one time in ten. */
        public long heat() {
            return Arrays.stream(STEPS).filter(step -> missed > step * due).count();
        }
    }

    static HeatMap of(KeyReport report) {
        boolean hangul = report.keys().stream().anyMatch(key -> key.key().matches("\\p{IsHangul}"));
        return new HeatMap(
                report,
                (hangul ? HANGUL : LATIN)
                        .stream()
                                .map(row -> row.chars()
                                        .mapToObj(letter -> cap(Character.toString(letter), report))
                                        .toList())
                                .toList());
    }

    private static Cap cap(String letter, KeyReport report) {
        List<KeyReport.Key> onIt = report.keys().stream()
                .filter(key -> unshifted(key.key()).equals(letter))
                .toList();
        return new Cap(
                letter,
                onIt.stream().mapToInt(KeyReport.Key::due).sum(),
                onIt.stream().mapToInt(KeyReport.Key::missed).sum());
    }

    private static String unshifted(String key) {
        int shifted = SHIFTED.indexOf(key);
        return shifted < 0 ? key.toLowerCase(Locale.ROOT) : UNSHIFTED.substring(shifted, shifted + 1);
    }
}
