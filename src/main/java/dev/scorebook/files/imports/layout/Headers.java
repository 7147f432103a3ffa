package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a column's header says that it holds. */
final class Headers {

    /** Each field's headers, with the most telling first. They are compared without case, spaces or punctuation. */
    enum Field {
        PLAYER(
                "player playername bowler bowlername name fullname member 선수 선수명 이름 성명 회원 회원명 볼러 닉네임 user username player1 선수1 thrower spieler spielerin joueur jugador giocatore speler spelare nom nombre nome naam namn 名前 氏名 姓名 選手"),
        FIRST("firstname givenname forename first fname playerfirstname bowlerfirstname vorname"),
        LAST("lastname surname familyname last lname playerlastname bowlerlastname 성 nachname"),
        DATE(
                "date dateplayed gamedate playedat played playedon datetime timestamp 날짜 일자 일시 경기일 경기일자 day datebowled matchdate 경기날짜 datum fecha 日付 日期"),
        NOTATION("notation frames 기록 marks rolls balls throws visits moves line scoresheet 투구 투구기록"),
        SCORE(
                "scratch scratchscore score finalscore totalscore gamescore gametotal total 점수 총점 final 합계 result points pins totalpins scored visitscore visittotal 득점 scores gamescores 게임점수 ergebnis punkte puntos punteggio スコア 得点 得分"),
        /** A score from which the handicap is to be taken off. Only a user can say that. */
        WITH_HANDICAP(""),
        HANDICAP("handicap hdcp hcp hdc hc hdp 핸디캡 핸디 핸디점수 핸디캡점수"),
        /** An id, notation or a mere number, as its cells show. */
        GAME("game gameid 게임"),
        KIND("kind 종목");

        @SuppressWarnings("ImmutableEnumChecker") // From List.of.
        private final List<String> headers;

        Field(String headers) {
            this.headers = headers.isEmpty() ? List.of() : List.of(headers.split(" ", -1));
        }

        int rank(String header) {
            return headers.indexOf(key(header));
        }

        boolean isCalled(String header) {
            return rank(header) >= 0;
        }

        /** As a user names it. The column of ids cannot be named, and leaves its word to the games of a series. */
        String role() {
            return switch (this) {
                case GAME -> "id";
                case WITH_HANDICAP -> "withHandicap";
                default -> name().toLowerCase(Locale.ROOT);
            };
        }
    }

    /** @param header its text, or {@code #} and its column's number */
    private record Given(String role, String header) {}

    static final String SERIES = "game";
    static final String SKIP = "skip";
    private static final List<String> ROLES =
            List.of("player", "first", "last", "date", "notation", "score", "withHandicap", "handicap", SERIES, SKIP);

    private static final Pattern NTH_GAME = Pattern.compile(
            "(?:game|gm|g|score|게임|spiel|partie|partida|partita|juego|ゲーム) (\\d\\d?|one|two|three|four|five|six)(?: score| scratch)?|(?:제 )?(\\d\\d?) (?:game|g|게임|차|경기|spiel|partie|partida|ゲーム)|(first|second|third|fourth) game");
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "first", "second", "third", "fourth");
    private static final Pattern NTH_DART =
            Pattern.compile("(?:dart|d|throw|arrow|다트) ([1-3])|([1-3]) (?:dart|다트|구|발)");
    private static final Pattern OPPONENT = Pattern.compile(
            "(?:opponent|상대|상대 ?선수|상대방)(?: \\d\\d?| name)?|vs|versus|against|(?:player|선수) (?:[2-9]|1\\d)");
    private static final Pattern BY_NUMBER = Pattern.compile("#[1-9]\\d{0,3}");
    private static final Pattern ORDINAL = Pattern.compile("(?<=\\d)(?:st|nd|rd|th)\\b");
    private static final Pattern BREAK = Pattern.compile("[^\\p{L}\\d]+|(?<=\\d)(?=\\p{L})|(?<=\\p{L})(?=\\d)");
    private static final Pattern LEADING_ZEROS = Pattern.compile("\\b0+(?=\\d)");
    private static final Pattern BETWEEN_SYLLABLES = Pattern.compile("(?<=(?<![가-힣])[가-힣]) (?=[가-힣](?![가-힣]))");
    private static final Pattern WORDED = Pattern.compile(".*\\p{L}{2}.*|\\p{L} \\d.*");

    private final Scoresheet scoresheet;
    private final boolean form;
    private final List<Given> given = new ArrayList<>();
    private final Map<String, Boolean> knownCells = new HashMap<>();

    Headers(ImportOptions options) {
        this.scoresheet = options.scoresheet();
        this.form = options.form();
        for (String column : options.column()) {
            String[] parts = column.split("=", 2);
            String role = parts[0].strip();
            given.add(new Given(
                    Options.oneOf(
                            "column",
                            ROLES.stream()
                                    .filter(role::equalsIgnoreCase)
                                    .findFirst()
                                    .orElse(role),
                            ROLES),
                    parts.length > 1 ? parts[1] : ""));
        }
    }

    /** {@code Frame1Ball1} and {@code frame_01 (ball 1)} are both "frame 1 ball 1", and {@code 이 름} is "이름". */
    static String words(String header) {
        String text = header.length() > 100
                ? ""
                : Normalizer.normalize(header, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        text = BREAK.matcher(ORDINAL.matcher(text).replaceAll("")).replaceAll(" ");
        return BETWEEN_SYLLABLES
                .matcher(LEADING_ZEROS.matcher(text).replaceAll(""))
                .replaceAll("")
                .strip();
    }

    static String key(String header) {
        return words(header).replace(" ", "");
    }

    static boolean says(Pattern keys, String header) {
        return keys.matcher(key(header)).matches();
    }

    /** How many of a row's cells are headers, or 0 if it is no header row. Bare numbers alone are a game's balls. */
    int known(Sheet.Row row) {
        List<String> known = row.filled().stream()
                .filter(cell -> knownCells.computeIfAbsent(cell, this::isKnown))
                .toList();
        long worded = known.stream()
                .filter(cell -> WORDED.matcher(words(cell)).matches() || isGiven(cell))
                .count();
        boolean numbered = known.size() >= 10 && known.stream().distinct().count() == known.size();
        // A bowler can be called Day, and a title can say "Date, 2024-03-01".
        boolean balls = worded < 2 && known.size() >= 10 && !numbered;
        boolean title = !known.isEmpty()
                && known.size() < 5
                && row.filled().stream().anyMatch(cell -> WrittenDate.of(cell).isPresent());
        boolean series =
                known.size() > 1 && known.size() < 9 && gameNumber(known.get(0)) == 1 && gameNumber(known.get(1)) == 2;
        return (worded > 0 || numbered || series) && !balls && !title ? known.size() : 0;
    }

    private boolean isKnown(String cell) {
        String key = key(cell);
        return Arrays.stream(Field.values()).anyMatch(field -> field != Field.HANDICAP && field.headers.contains(key))
                || gameNumber(cell) > 0
                || dartNumber(cell) > 0
                || isOpponent(cell)
                || box(cell).isPresent()
                || isGiven(cell);
    }

    /** By column, the roles that the user has given. A header that is there twice has its role the first time. */
    SortedMap<Integer, String> roles(Sheet.Row header) {
        SortedMap<Integer, String> roles = new TreeMap<>();
        for (Given one : given) {
            List<Integer> named = IntStream.range(0, header.cells().size())
                    .filter(column -> (BY_NUMBER.matcher(one.header()).matches()
                                    && !header.cells().contains(one.header()))
                            ? one.header().equals("#" + (column + 1))
                            : same(one.header(), header.cell(column)))
                    .boxed()
                    .toList();
            if (named.isEmpty()) {
                throw noSuchColumn(one.header());
            }
            named.forEach(column -> roles.putIfAbsent(column, SKIP));
            roles.put(named.get(0), one.role());
        }
        return roles;
    }

    static Optional<Integer> column(Field field, List<String> headers) {
        return IntStream.range(0, headers.size())
                .boxed()
                .filter(index -> field.isCalled(headers.get(index)))
                .min(Comparator.comparing(index -> field.rank(headers.get(index))));
    }

    Optional<Scoresheet.Box> box(String header) {
        return scoresheet.box(words(header));
    }

    /** 2 for {@code Game 2} or {@code 2 G}, and 0 for any other header. */
    static int gameNumber(String header) {
        return numberIn(NTH_GAME, header);
    }

    int dartNumber(String header) {
        return scoresheet.headToHead() ? numberIn(NTH_DART, header) : 0;
    }

    boolean isOpponent(String header) {
        return scoresheet.headToHead() && OPPONENT.matcher(words(header)).matches();
    }

    boolean givesAny() {
        return !given.isEmpty();
    }

    private static int numberIn(Pattern pattern, String header) {
        Matcher nth = pattern.matcher(words(header));
        if (!nth.matches()) {
            return 0;
        }
        String number = IntStream.rangeClosed(1, nth.groupCount())
                .mapToObj(nth::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        return NUMBERS.contains(number) ? NUMBERS.indexOf(number) % 6 + 1 : Integer.parseInt(number);
    }

    private Refusal noSuchColumn(String header) {
        return Refusal.badRequest(
                "{0} names {1}, and the file has no such column",
                "{0}에 적은 {1} 열이 파일에 없습니다", form ? Phrase.of("a choice", "선택") : "--column", Phrase.quote(header));
    }

    private boolean isGiven(String header) {
        return given.stream().anyMatch(one -> !BY_NUMBER.matcher(one.header()).matches() && same(one.header(), header));
    }

    private static boolean same(String one, String other) {
        return !other.isEmpty() && (one.equals(other) || (!key(one).isEmpty() && key(one).equals(key(other))));
    }
}
