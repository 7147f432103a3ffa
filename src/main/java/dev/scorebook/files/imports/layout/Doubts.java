package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tables that look like games and are not, and columns that put a table's scores in doubt. */
record Doubts(Columns columns, List<Sheet.Row> first, ImportOptions options) {
    private static final int MOST_IN_A_FRAME = 30;
    private static final Pattern FRAME = Pattern.compile("(frame|프레임)(number|num|no|번호)?");
    private static final Pattern DART =
            Pattern.compile("(dart|다트)(number|num|nr|no|index|score|번호)?|multiplier|segment|bed");
    private static final Pattern COUNT = Pattern.compile(
            "games|games(played|bowled)|(no|numberof|num|total)games|gamecount|gms|gp|played|wins|won|losses|lost|w|l|spiele|게임수|경기수|승|패");
    private static final Pattern SUM = Pattern.compile("total(score|pins)?|pins|points|punkte|puntos|총점|합계");
    private static final Pattern AVERAGE =
            Pattern.compile("(3dart|threedart)?(average|avg|ave)|ppd|schnitt|평균|에버|에버리지|애버리지");
    private static final Pattern RANK = Pattern.compile("rank|pos|position|place|platz|순위|등수");
    private static final Pattern OF_A_LEG = Pattern.compile("winner|dartsthrown|dartsused|승자");
    /** Beside a handicap, any other header of a score may have it added in. */
    private static final Pattern PLAIN_SCORE = Pattern.compile("scratch(score)?|(game)?scores?|점수|게임점수");

    /** One refusal, where reading on would give one for every row or misread them all. */
    void requireGames() {
        Sheet.Row header = columns.header().row();
        if (header.cells().stream().filter(WrittenDate::isMangled).count() >= ColumnFinder.FEWEST_BOXES) {
            header.cells().forEach(Draft::moves);
        }
        if (columns.visits() != null
                && columns.visits().darts().isEmpty()
                && !isChosen()
                && headed(DART).isPresent()) {
            throw Refusal.badRequest(
                    "this file seems to have a row for each dart. An import needs one for each visit, with its player and its three darts or its total, or one for each leg",
                    "한 줄에 다트 하나씩 적힌 파일 같습니다. 한 줄에 한 라운드(선수와 다트 세 개 또는 합계)나 한 레그를 적어야 합니다");
        }
        if (options.scoresheet().headToHead()
                && !columns.hasMoves()
                && !isChosen()
                && headed(OF_A_LEG).isPresent()
                && headed(AVERAGE).isPresent()) {
            throw Refusal.badRequest(
                    "this file seems to sum up each leg, with its winner and averages. An import needs the visits that were thrown",
                    "레그별 승자와 평균을 정리한 파일 같습니다. 가져오려면 라운드별로 던진 기록이 있어야 합니다");
        }
        if (columns.scoreColumns().isEmpty()) {
            throw Advice.COLUMNS.refusing(
                    options, "no column holds the scores or moves of single games", "게임별 점수나 기록이 든 열이 없습니다");
        }
        if (!columns.hasMoves() && !isChosen()) {
            requireARowAGame(header);
        }
        requireHandicapSettled(header);
    }

    private void requireARowAGame(Sheet.Row header) {
        if (headed(FRAME).isPresent()) {
            throw Advice.TOTAL.refusing(
                    options,
                    "this file seems to have a row for each frame, and an import needs one for each game",
                    "한 줄에 한 프레임씩 적힌 파일 같습니다. 한 줄에 한 게임이어야 합니다");
        }
        Optional<Integer> count = headed(COUNT)
                .filter(column -> first.stream()
                        .anyMatch(row -> row.line() > header.line()
                                && Draft.value(row.cell(column)).matches("[2-9]|[1-9]\\d\\d?")));
        boolean sum = Headers.says(SUM, scoreHeader());
        requireNoUnreadGames(header);
        Optional<Integer> sign = count.filter(column -> sum)
                .or(() -> headed(AVERAGE).filter(average -> (sum || count.isPresent()) && dividesTheScore(average)))
                .or(() -> headed(RANK)
                        .filter(rank -> Headers.key(scoreHeader()).matches("points|punkte|puntos")
                                && !columns.fields().containsKey(Headers.Field.DATE)));
        if (sign.isPresent()) {
            throw Advice.TOTAL.refusing(
                    options,
                    "this is a table of standings: beside {0}, {1} seems to add up several games, and an import needs each game’s score",
                    "순위표 같습니다. {0} 열이 있어 {1} 열은 여러 게임의 합계로 보입니다. 게임별 점수가 있어야 가져올 수 있습니다",
                    Phrase.quote(header.cell(sign.get())),
                    Phrase.quote(scoreHeader()));
        }
    }

    /** Whether each row's score is its average times a number of games, and some are of several. */
    private boolean dividesTheScore(int average) {
        boolean several = false;
        for (Sheet.Row row : scored()) {
            String written = row.cell(average).replace(',', '.');
            if (written.matches("[1-9]\\d{0,2}(\\.\\d+)?")) {
                double mean = Double.parseDouble(written);
                double score = number(row, columns.fields().get(Headers.Field.SCORE));
                long games = Math.max(1, Math.round(score / mean));
                if (Math.abs(score / games - mean) >= 1) {
                    return false;
                }
                several |= games > 1;
            }
        }
        return several;
    }

    /** Columns such as "Week 1" and "Week 2" whose sum is the score, and that hold more than a frame can. */
    private void requireNoUnreadGames(Sheet.Row header) {
        List<Integer> parts = header.columns(name -> name.matches(".*\\d.*")).stream()
                .filter(column -> !columns.roles().containsKey(column))
                .toList();
        List<Sheet.Row> rows = scored();
        if (options.takesTotals()
                && parts.size() > 1
                && rows.stream()
                        .anyMatch(row -> parts.stream()
                                        .filter(part -> number(row, part) > MOST_IN_A_FRAME)
                                        .count()
                                > 1)
                && rows.stream()
                        .allMatch(row -> parts.stream()
                                        .mapToLong(part -> number(row, part))
                                        .sum()
                                == number(row, columns.fields().get(Headers.Field.SCORE)))) {
            throw Advice.GAMES.refusing(
                    options,
                    "{0} adds up {1}, {2} and their like, which are not known as games",
                    "{0} 열은 {1}, {2} 등의 합계인데, 이 열들이 게임인지 알 수 없습니다",
                    Phrase.quote(scoreHeader()),
                    Phrase.quote(header.cell(parts.get(0))),
                    Phrase.quote(header.cell(parts.get(1))));
        }
    }

    private List<Sheet.Row> scored() {
        return first.stream()
                .filter(row -> row.line() > columns.header().row().line()
                        && !Draft.isSummary(row.filled().get(0))
                        && number(row, columns.fields().get(Headers.Field.SCORE)) > 0)
                .toList();
    }

    private static int number(Sheet.Row row, @Nullable Integer column) {
        return Objects.requireNonNullElse(Draft.number(row.cell(column)), 0);
    }

    private void requireHandicapSettled(Sheet.Row header) {
        Integer handicap = columns.fields().get(Headers.Field.HANDICAP);
        if (columns.fields().containsKey(Headers.Field.WITH_HANDICAP)
                && (handicap == null || !columns.withHandicap())) {
            throw Advice.HANDICAP_COLUMN.refusing(
                    options,
                    "a handicap can be taken off only where a row has one game, and a column has its handicap",
                    "핸디캡은 한 줄에 한 게임이 있고 핸디캡 열이 있을 때만 뺄 수 있습니다");
        }
        if (handicap != null && isTotalInDoubt() && !Headers.says(PLAIN_SCORE, scoreHeader())) {
            throw Advice.HANDICAP.asking(
                    options,
                    "the file does not say whether {0} includes the handicap in {1}",
                    "{0} 열에 {1} 열의 핸디캡이 더해져 있는지 파일만으로는 알 수 없습니다",
                    Phrase.quote(scoreHeader()),
                    Phrase.quote(header.cell(handicap)));
        }
    }

    private boolean isTotalInDoubt() {
        return !scoreHeader().isEmpty() && !isChosen() && columns.visits() == null;
    }

    void note(Notes notes) {
        Sheet.Row header = columns.header().row();
        Integer handicap = columns.fields().get(Headers.Field.HANDICAP);
        if (handicap != null
                && !columns.hasMoves()
                && isTotalInDoubt()
                && !Headers.key(scoreHeader()).startsWith("scratch")) {
            notes.add(Phrase.of(
                    "{0} is read as the score, and may include the handicap in {1}; scores are kept without one",
                    "{0} 열을 점수로 읽었는데 {1} 열의 핸디캡이 더해져 있을 수 있습니다. 점수는 핸디캡 없이 저장해야 합니다",
                    Phrase.quote(scoreHeader()),
                    Phrase.quote(header.cell(handicap))));
        }
        List<String> names = header.cells().stream()
                .filter(Headers.Field.PLAYER::isCalled)
                .map(Headers::key)
                .toList();
        if (Set.copyOf(names).size() < names.size()) {
            notes.add(Phrase.of(
                    "of tables that stand side by side, only the first was read", "표가 나란히 여러 개 있어 첫 번째 표만 읽었습니다"));
        }
    }

    private boolean isChosen() {
        return columns.given().contains(columns.fields().getOrDefault(Headers.Field.SCORE, -1));
    }

    private String scoreHeader() {
        return columns.header().row().cell(columns.fields().get(Headers.Field.SCORE));
    }

    private Optional<Integer> headed(Pattern pattern) {
        return columns.header().row().columns(name -> Headers.says(pattern, name)).stream()
                .findFirst();
    }
}
