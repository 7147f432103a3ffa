package dev.scorebook.club.groups;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a spreadsheet's header says that its columns hold.
 *
 * @param korean in such a sheet X means no, and in others yes
 */
record Columns(Map<Head, Integer> places, boolean korean) {

    enum Head {
        NAME(
                "(full|student|pupil|player|member|bowler)?names?|student|pupil|player|member|bowler|(학생|회원|선수)?(이름|성명)|(학생|회원|선수)명?"),
        FIRST("first(name)?|givenname|forename"),
        LAST("last(name)?|surname|familyname|성"),
        NUMBER("no|number|번호|순번|연번|학번"),
        TEAM("team(name)?|팀(명|이름)?"),
        AVERAGE("(entering|book)?(average|avg|ave)|(시작)?[에애]버(리지)?|평균"),
        HANDICAP("handicap|hdcp|hcp|(고정)?핸디캡?"),
        GUEST("guest|게스트"),
        CAPTAIN("captain|capt|주장|팀장"),
        TAG("tag|gender|sex|구분|성별");

        final Pattern words;

        Head(String words) {
            this.words = Pattern.compile(words);
        }

        static Optional<Head> of(String cell) {
            String plain = plain(cell);
            return Stream.of(values())
                    .filter(head -> head.words.matcher(plain).matches())
                    .findFirst();
        }
    }

    static String plain(String cell) {
        return cell.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{Nd}]", "");
    }

    /** Whether the cells name columns, and no person. Spaces may part them too. */
    static boolean isHeader(List<String> cells) {
        List<String> words = cells.size() > 1 ? cells : List.of(cells.get(0).split(" ", -1));
        List<Head> heads =
                words.stream().flatMap(word -> Head.of(word).stream()).toList();
        if (heads.stream().allMatch(head -> head == Head.GUEST || head == Head.CAPTAIN)) {
            return cells.size() == 1
                    && Head.of(cells.get(0)).filter(Head.NAME::equals).isPresent();
        }
        return cells.size() == 1
                ? heads.size() == words.size()
                : words.stream().noneMatch(word -> word.matches("[+-]?[\\d.]+"));
    }

    /** Empty unless each row is one person. */
    static Optional<Columns> of(List<String> header) {
        Map<Head, Integer> places = new EnumMap<>(Head.class);
        for (int at = 0; at < header.size(); at++) {
            Head head = Head.of(header.get(at)).orElse(null);
            if (head != null && places.putIfAbsent(head, at) != null && head == Head.NAME) {
                return Optional.empty();
            }
        }
        return header.size() > 1 && (places.containsKey(Head.NAME) || places.containsKey(Head.FIRST))
                ? Optional.of(new Columns(places, header.stream().anyMatch(Cells::isHangul)))
                : Optional.empty();
    }

    /** A column of names holds no figures, so a number there stays. */
    Mention person(List<String> row) {
        String given = cell(row, places.containsKey(Head.FIRST) ? Head.FIRST : Head.NAME);
        String family = cell(row, Head.LAST);
        Mention one = Mention.inAColumn(Cells.isHangul(family) ? family + given : (given + " " + family).strip());
        one.add(Mention.of("avg " + cell(row, Head.AVERAGE)));
        one.add(Mention.of("hcp " + cell(row, Head.HANDICAP)));
        one.guest |= isTicked(cell(row, Head.GUEST));
        one.captain |= isTicked(cell(row, Head.CAPTAIN));
        String tag = cell(row, Head.TAG);
        if (Mention.of(tag).name.isEmpty()) {
            one.add(Mention.of(tag));
        } else {
            one.tag = tag;
        }
        return one;
    }

    /** Empty where the row leaves it to the one above, and null without such a column. */
    @Nullable
    String team(List<String> row) {
        return places.containsKey(Head.TEAM) ? cell(row, Head.TEAM) : null;
    }

    private boolean isTicked(String cell) {
        return !cell.matches("(?i)|-|0|no?|false|아니[오요]" + (korean ? "|x" : ""));
    }

    private String cell(List<String> row, Head head) {
        int at = places.getOrDefault(head, row.size());
        return at < row.size() ? row.get(at).replaceFirst("^\"([^\"]*)\"$", "$1") : "";
    }
}
