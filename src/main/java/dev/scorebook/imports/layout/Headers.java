package dev.scorebook.imports.layout;

import dev.scorebook.imports.sheet.Sheet;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a column's header says that it holds. */
final class Headers {

    /** Each field's headers, with the most telling first. They are compared without case, spaces or punctuation. */
    enum Field {
        PLAYER(
                "player playername bowler bowlername name fullname member 선수 선수명 이름 성명 회원 회원명 볼러 닉네임 user username player1 선수1"),
        DATE("date dateplayed gamedate playedat played playedon datetime timestamp 날짜 일자 일시 경기일 경기일자 day"),
        NOTATION("notation frames 기록 marks rolls balls throws visits moves line scoresheet 투구 투구기록"),
        SCORE(
                "scratch scratchscore score finalscore totalscore gamescore gametotal total 점수 총점 final 합계 result points pins totalpins"),
        /** An id, notation or a mere number, as its cells show. */
        GAME("game gameid 게임"),
        KIND("kind 종목");

        private final String headers;

        Field(String headers) {
            this.headers = headers;
        }

        int rank(String header) {
            return List.of(headers.split(" ", -1)).indexOf(words(header).replace(" ", ""));
        }
    }

    private static final Pattern NTH_GAME = Pattern.compile(
            "(?:(?:game|gm|g|score|게임) (?:\\d\\d?|one|two|three|four|five|six)(?: score)?|\\d\\d? (?:game|g|게임|차)|(?:first|second|third|fourth) game)");

    private static final Pattern OPPONENT = Pattern.compile(
            "(?:opponent|상대|상대 ?선수|상대방)(?: \\d\\d?| name)?|vs|versus|against|(?:player|선수) (?:[2-9]|1\\d)");

    private final Scoresheet scoresheet;
    private final Map<Field, String> given = new EnumMap<>(Field.class);

    Headers(ImportOptions options) {
        this.scoresheet = options.scoresheet();
        for (String column : options.column()) {
            String[] parts = column.split("=", 2);
            String field = Options.oneOf(
                    "--column",
                    parts[0].strip().toLowerCase(Locale.ROOT),
                    List.of("player", "date", "notation", "score"));
            given.put(Field.valueOf(field.toUpperCase(Locale.ROOT)), parts.length > 1 ? parts[1] : "");
        }
    }

    /** {@code Frame1Ball1} and {@code frame_01 (ball 1)} are both "frame 1 ball 1". */
    static String words(String header) {
        String text = header.length() > 100
                ? ""
                : Normalizer.normalize(header, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return text.replaceAll("(?<=\\d)(?:st|nd|rd|th)\\b", "")
                .replaceAll("[^\\p{L}\\d]+|(?<=\\d)(?=\\p{L})|(?<=\\p{L})(?=\\d)", " ")
                .replaceAll("\\b0+(?=\\d)", "")
                .strip();
    }

    /** How many of a row's cells are headers, or 0 if it is no header row. Bare numbers alone are a game's balls. */
    int known(Sheet.Row row) {
        List<String> known = row.filled().stream()
                .filter(cell -> isNthGame(cell)
                        || isOpponent(cell)
                        || box(cell).isPresent()
                        || given.values().stream().anyMatch(name -> same(name, cell))
                        || Arrays.stream(Field.values()).anyMatch(field -> field.rank(cell) >= 0))
                .toList();
        long worded = known.stream()
                .filter(cell -> words(cell).matches(".*\\p{L}{2}.*|\\p{L} \\d.*"))
                .count();
        boolean numbered = known.size() >= 10 && known.stream().distinct().count() == known.size();
        // A bowler can be called Day, and a title can say "Date, 2024-03-01".
        boolean balls = worded < 2 && known.size() >= 10 && !numbered;
        boolean title = known.size() < 5
                && row.filled().stream().anyMatch(cell -> WrittenDate.of(cell).isPresent());
        return (worded > 0 || numbered) && !balls && !title ? known.size() : 0;
    }

    Optional<Integer> column(Field field, List<String> headers) {
        String named = given.get(field);
        if (named != null) {
            return Optional.of(IntStream.range(0, headers.size())
                    .filter(index -> same(named, headers.get(index)))
                    .findFirst()
                    .orElseThrow(() -> Refusal.badRequest(
                            "--column names {0}, and the file has no such column",
                            "--column에 적은 {0} 열이 파일에 없습니다", Phrase.quote(named))));
        }
        return IntStream.range(0, headers.size())
                .boxed()
                .filter(index -> field.rank(headers.get(index)) >= 0 && !isGiven(headers.get(index)))
                .min(Comparator.comparing(index -> field.rank(headers.get(index))));
    }

    Optional<Scoresheet.Box> box(String header) {
        return isGiven(header) ? Optional.empty() : scoresheet.box(words(header));
    }

    boolean isNthGame(String header) {
        return !isGiven(header) && NTH_GAME.matcher(words(header)).matches();
    }

    boolean isOpponent(String header) {
        return scoresheet.headToHead() && OPPONENT.matcher(words(header)).matches();
    }

    boolean gives(Field field) {
        return given.containsKey(field);
    }

    boolean givesAny() {
        return !given.isEmpty();
    }

    private boolean isGiven(String header) {
        return given.values().stream().anyMatch(name -> same(name, header));
    }

    private static boolean same(String one, String other) {
        return !other.isEmpty()
                && (one.equals(other) || (!words(one).isEmpty() && words(one).equals(words(other))));
    }
}
