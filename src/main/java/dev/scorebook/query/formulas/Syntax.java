package dev.scorebook.query.formulas;

import dev.scorebook.rules.Phrase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.expression.ParseException;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.standard.SpelExpressionParser;

/**
 * A formula's words and its tree. Spring's parser only arranges the words: it is shown a mask in which each name and number
 * is a run of x, so none of its own language can be reached, and what it gives is never evaluated.
 */
final class Syntax {
    static final Pattern NUMBER = Pattern.compile("\\d{1,15}(\\.\\d{1,15})?|\\.\\d{1,15}");

    private static final int LONGEST = 500;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.]+|[<>=!]=|[^\\s\\h]");
    private static final Set<String> SIGNS =
            Set.of("+", "-", "*", "/", "(", ")", "<", "<=", "==", "!=", ">=", ">", "and", "or", "not");

    private final String text;
    private final NavigableMap<Integer, String> words = new TreeMap<>();
    private final String mask;

    Syntax(String text, Set<String> names) {
        this.text = text;
        if (text.length() > LONGEST) {
            throw new Mistake.Found(
                    text,
                    LONGEST,
                    text.length(),
                    Phrase.of("is past the limit of {0} characters", "{0}자를 넘을 수 없습니다", LONGEST));
        }
        StringBuilder masked = new StringBuilder();
        for (Matcher found = WORD.matcher(text); found.find(); ) {
            String word = found.group();
            words.put(found.start(), word);
            if (!SIGNS.contains(word)
                    && !names.contains(word)
                    && !NUMBER.matcher(word).matches()) {
                throw mistake(found.start(), whyUnknown(word, names));
            }
            masked.append(" ".repeat(found.start() - masked.length()))
                    .append(SIGNS.contains(word) ? word : "x".repeat(word.length()));
        }
        mask = withoutDoubledBrackets(masked);
    }

    /** The parser goes 200 deep at most, and only brackets that say nothing fit more than that into a formula. */
    private static String withoutDoubledBrackets(StringBuilder mask) {
        Deque<Integer> open = new ArrayDeque<>();
        int innerStart = -1;
        int innerEnd = -1;
        for (int at = 0; at < mask.length(); at++) {
            if (mask.charAt(at) == '(') {
                open.push(at);
            } else if (mask.charAt(at) == ')' && !open.isEmpty()) {
                int start = open.pop();
                if (innerStart > start
                        && (mask.substring(start + 1, innerStart) + mask.substring(innerEnd + 1, at)).isBlank()) {
                    mask.setCharAt(innerStart, ' ');
                    mask.setCharAt(innerEnd, ' ');
                }
                innerStart = start;
                innerEnd = at;
            }
        }
        return mask.toString();
    }

    SpelNode tree() {
        try {
            return new SpelExpressionParser().parseRaw(mask).getAST();
        } catch (ParseException unreadable) {
            throw mistake(
                    unreadable.getPosition(),
                    Phrase.of("does not fit here; something is missing or left over", "앞뒤에 빠졌거나 남는 것이 있습니다"));
        } catch (IllegalArgumentException | IllegalStateException nothingThere) {
            throw mistake(text.length(), Phrase.plain(""));
        }
    }

    /** A name, a number or a sign. */
    String wordOf(SpelNode node) {
        return Objects.requireNonNull(words.get(node.getStartPosition()));
    }

    Mistake.Found mistake(SpelNode node, String en, String ko) {
        return mistake(node.getStartPosition(), Phrase.of(en, ko, wordOf(node)));
    }

    /** Past the last word, the mistake is that the formula ends. */
    private Mistake.Found mistake(int place, Phrase why) {
        Map.Entry<Integer, String> word = place < 0 ? null : words.ceilingEntry(place);
        return word == null
                ? new Mistake.Found(
                        text,
                        text.length(),
                        text.length(),
                        Phrase.of("a number, a name or a closing bracket is missing", "숫자나 이름, 또는 닫는 괄호가 빠졌습니다"))
                : new Mistake.Found(
                        text, word.getKey(), word.getKey() + word.getValue().length(), why);
    }

    private static Phrase whyUnknown(String word, Set<String> names) {
        if (word.equals("=")) {
            return Phrase.of("must be written ==", "같은지 비교하려면 ==로 쓰세요");
        }
        if (word.matches("[\\d.]+")) {
            return Phrase.of("is not a number of up to 15 digits", "15자리까지의 숫자가 아닙니다");
        }
        return names.stream()
                .filter(name -> name.equalsIgnoreCase(word)
                        || name.equalsIgnoreCase(word + "s")
                        || word.equalsIgnoreCase(name + "s"))
                .min(String::compareTo)
                .map(name -> Phrase.of("is not known; try {0}", "없는 이름입니다. {0}을(를) 써 보세요", name))
                .orElse(Phrase.of("is not a name or a sign that a formula can use", "수식에 쓸 수 없는 이름이나 기호입니다"));
    }
}
