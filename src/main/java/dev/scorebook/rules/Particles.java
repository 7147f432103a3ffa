package dev.scorebook.rules;

import java.util.List;

/**
 * A Korean particle's form depends on the sound before it, so a phrase writes both after a value, as in {@code {0}은(는)}.
 * Both stay after a value whose sound cannot be told, such as a Latin word. {@code attach} in page.js does the same.
 */
public final class Particles {
    private record Forms(String both, String afterConsonant, String afterVowel, String afterRieul) {}

    private static final List<Forms> ALL = List.of(
            new Forms("이(가)", "이", "가", "이"),
            new Forms("을(를)", "을", "를", "을"),
            new Forms("은(는)", "은", "는", "은"),
            new Forms("과(와)", "과", "와", "과"),
            new Forms("와(과)", "과", "와", "과"),
            new Forms("(으)로", "으로", "로", "로"));

    /** A number that ends in 0 ends in 영, 십, 백, 천, 만 or 억, which all take the same forms. */
    private static final String DIGITS_ALOUD = "영일이삼사오육칠팔구";

    private static final String CLOSING_QUOTES = "\"”";
    private static final int FINALS = 28;
    private static final int RIEUL = 8;

    private Particles() {}

    /** Joins the pieces of a sentence, of which any may begin with a particle. */
    public static String join(List<String> pieces) {
        StringBuilder text = new StringBuilder();
        pieces.forEach(piece -> attach(text, piece));
        return text.toString();
    }

    /** Appends {@code next}, with the right form of a particle that it begins with. */
    static StringBuilder attach(StringBuilder text, String next) {
        char last = lastSound(text);
        if (last >= '가' && last <= '힣') {
            for (Forms forms : ALL) {
                if (next.startsWith(forms.both)) {
                    int ending = (last - '가') % FINALS;
                    return text.append(
                                    ending == 0
                                            ? forms.afterVowel
                                            : ending == RIEUL ? forms.afterRieul : forms.afterConsonant)
                            .append(next.substring(forms.both.length()));
                }
            }
        }
        return text.append(next);
    }

    private static char lastSound(StringBuilder text) {
        int at = text.length() - 1;
        while (at >= 0 && CLOSING_QUOTES.indexOf(text.charAt(at)) >= 0) {
            at--;
        }
        char last = at < 0 ? ' ' : text.charAt(at);
        return last >= '0' && last <= '9' ? DIGITS_ALOUD.charAt(last - '0') : last;
    }
}
