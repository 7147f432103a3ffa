package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Phrase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What whoever imports a file should know of how it was read. Lines with the same thing to say share a note. */
public final class Notes {
    private static final int LINES_NAMED = 100;

    public enum About {
        NO_GAME("lines passed over as summaries, or as holding no game of this kind", "합계이거나 이 종목의 게임이 없어 건너뛴 줄"),
        NOT_PLAYED(
                "lines with a blind, absent or vacant score, or a 0, which is no game",
                "불참, 블라인드, 0점이라 게임으로 치지 않은 점수가 있는 줄"),
        SUM_DIFFERS(
                "lines whose total is not the sum of its parts, which are read as they stand",
                "합계가 각 점수의 합과 다른 줄 (각 점수를 그대로 읽었습니다)"),
        TABLE_END("lines that end a numbered table, below which nothing was read", "번호가 붙은 표가 끝나는 줄 (그 아래는 읽지 않았습니다)"),
        UNNUMBERED("lines without a number that were read as games of the numbered table", "번호가 없지만 표의 게임으로 읽은 줄"),
        REPEATED(
                "lines that repeat a player's scores of that day, and were read as further games",
                "같은 선수의 그날 점수가 되풀이되는 줄 (다른 게임으로 읽었습니다)"),
        ERASED("lines passed over because a player in them was erased", "삭제된 선수가 있어 건너뛴 줄"),
        VOIDED("Their lines", "해당하는 줄"),
        FUTURE("lines with a date in the future", "날짜가 미래인 줄");

        @SuppressWarnings("ImmutableEnumChecker") // A record of two strings.
        private final Phrase words;

        About(String en, String ko) {
            this.words = new Phrase(en, ko);
        }

        /** Nothing where there are no lines. */
        public Optional<Phrase> of(Collection<Origin> lines) {
            return lines.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Phrase.of(
                            "{0}: {1}{2}",
                            "{0}: {1}{2}",
                            words,
                            lines.stream()
                                    .distinct()
                                    .limit(LINES_NAMED)
                                    .map(Origin::shown)
                                    .collect(Collectors.joining(", ")),
                            lines.stream().distinct().count() > LINES_NAMED ? ", …" : ""));
        }
    }

    private final Set<Phrase> general = new LinkedHashSet<>();
    private final Map<About, List<Origin>> lines = new EnumMap<>(About.class);

    void add(Phrase note) {
        general.add(note);
    }

    void add(About about, Origin line) {
        lines.computeIfAbsent(about, none -> new ArrayList<>()).add(line);
    }

    boolean has(About about) {
        return lines.containsKey(about);
    }

    void addAll(Notes other) {
        general.addAll(other.general);
        other.lines.forEach((about, some) -> some.forEach(line -> add(about, line)));
    }

    List<Phrase> all() {
        return Stream.concat(
                        general.stream(),
                        lines.entrySet().stream().flatMap(some -> some.getKey().of(some.getValue()).stream()))
                .toList();
    }
}
