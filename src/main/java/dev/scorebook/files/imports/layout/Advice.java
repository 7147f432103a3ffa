package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import org.jspecify.annotations.Nullable;

/** What to do about a file, for someone who gives flags and for someone at the page's form. */
@SuppressWarnings("ImmutableEnumChecker") // A phrase is a record of two strings.
public enum Advice {
    ALIKE(
            Phrase.of(
                    "leave them out with --alike skip, or store them as other games with --alike store (alike over HTTP)",
                    "같은 게임이면 --alike skip, 다른 게임이면 --alike store를 지정하세요 (HTTP에서는 alike)"),
            Phrase.of("say whether they are the same games", "같은 게임인지 골라 주세요")),
    COLUMNS(
            Phrase.of(
                    "name the columns, as in --column score=HEADER; the fields are player, date, notation, score and game",
                    "--column score=머리글처럼 열을 지정하세요. 항목은 player, date, notation, score, game입니다"),
            Phrase.of("choose in the table what each column holds", "표에서 각 열의 내용을 골라 주세요")),
    TOTAL(
            Phrase.of(
                    "if its rows are games after all, name their total with --column score=HEADER",
                    "각 줄이 게임이 맞다면 --column score=머리글로 총점 열을 지정하세요"),
            Phrase.of(
                    "if its rows are games after all, choose their score's column in the table",
                    "각 줄이 게임이 맞다면 표에서 점수 열을 골라 주세요")),
    HANDICAP(
            Phrase.of(
                    "say --column score=HEADER if it does not, or --column withHandicap=HEADER to have it taken off",
                    "더해져 있지 않으면 --column score=머리글을, 더해져 있으면 --column withHandicap=머리글을 지정하세요"),
            Phrase.of(
                    "choose “Score” or “Score with handicap” above that column",
                    "표에서 그 열을 “점수” 또는 “핸디캡 포함 점수”로 골라 주세요")),
    HANDICAP_COLUMN(
            Phrase.of("name it with --column handicap=HEADER", "--column handicap=머리글로 열을 알려 주세요"),
            Phrase.of("choose it in the table", "표에서 핸디캡 열을 골라 주세요")),
    GAMES(
            Phrase.of(
                    "put a header such as Name, Date, Game 1, Game 2 above them, or name each column, as in --column game=#3",
                    "위에 이름, 날짜, 1게임, 2게임 같은 머리글을 넣거나 --column game=#3처럼 열을 하나씩 지정하세요"),
            Phrase.of("choose in the table which columns are games", "표에서 게임 점수가 든 열을 골라 주세요")),
    PLAYER(
            Phrase.of(
                    "give one with --player, or name the column with --column player=HEADER",
                    "--player로 지정하거나 --column player=머리글로 열을 알려 주세요"),
            Phrase.of("enter one, or choose the players' column", "선수를 입력하거나 선수 열을 골라 주세요")),
    DATE(
            Phrase.of(
                    "give one with --date, or name the column with --column date=HEADER",
                    "--date로 지정하거나 --column date=머리글로 열을 알려 주세요"),
            Phrase.of("enter one, or choose the dates' column", "날짜를 입력하거나 날짜 열을 골라 주세요")),
    DATE_ORDER(
            Phrase.of(
                    "say which with --date-order dmy, mdy or ymd (dateOrder over HTTP)",
                    "--date-order(HTTP에서는 dateOrder)에 dmy, mdy, ymd 중 하나를 지정하세요"),
            Phrase.of("choose the order of dates", "날짜 순서를 골라 주세요")),
    STRIKES(
            Phrase.of(
                    "say which with --strikes plain or --strikes padded", "--strikes plain 또는 --strikes padded를 지정하세요"),
            Phrase.of("choose how strikes are written", "스트라이크를 적은 방식을 골라 주세요")),
    SHEET(
            Phrase.of(
                    "--sheet picks another, and --all-sheets reads them all",
                    "다른 시트는 --sheet로 고르고, 모두 읽으려면 --all-sheets를 쓰세요"),
            Phrase.of("you can choose another, or all of them", "다른 시트나 모든 시트를 고를 수 있습니다")),
    START(
            Phrase.of(
                    "if legs start from another score, give it, as in -o start=301", "시작 점수가 다르면 -o start=301처럼 지정하세요"),
            Phrase.of(
                    "if legs start from another score, enter it among the options of the games, as in start=301",
                    "시작 점수가 다르면 게임 옵션에 start=301처럼 입력하세요"));

    private final Phrase withFlags;
    private final Phrase atTheForm;

    Advice(Phrase withFlags, Phrase atTheForm) {
        this.withFlags = withFlags;
        this.atTheForm = atTheForm;
    }

    /** The cause, and then this. */
    Phrase after(ImportOptions options, String en, String ko, @Nullable Object... values) {
        return Phrase.of("{0}; {1}", "{0}. {1}", Phrase.of(en, ko, values), options.form() ? atTheForm : withFlags);
    }

    Refusal refusing(ImportOptions options, String en, String ko, @Nullable Object... values) {
        return new Refusal(Refusal.Code.BAD_REQUEST, after(options, en, ko, values));
    }

    public Refusal asking(ImportOptions options, String en, String ko, @Nullable Object... values) {
        return new Refusal(Refusal.Code.AMBIGUOUS, after(options, en, ko, values));
    }
}
