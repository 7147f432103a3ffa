package dev.scorebook.imports.layout;

import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.imports.sheet.Sheet;
import dev.scorebook.imports.sheet.TextSheet;
import dev.scorebook.imports.sheet.Upload;
import dev.scorebook.imports.sheet.WorkbookSheet;
import dev.scorebook.players.Name;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Digests;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file's games, read and scored. This needs no server, and knows nothing of what is stored. */
public record ScoreFile(
        String sha256,
        List<ScoreFile.Game> games,
        List<ScoreFile.Fault> faults,
        List<String> passedOver,
        List<Phrase> notes) {
    static final int MOST_GAMES = 300_000;

    /**
     * @param player null, like the date, only in a dry run of a file that has none
     * @param place among the player's rows of that day, from 1
     * @param score the first seat's
     * @param recorded the file's own total, where it differs from the score
     * @param digest the same for the same game, however it is written
     */
    public record Game(
            int line,
            @Nullable Name player,
            List<Name> opponents,
            @Nullable Instant playedAt,
            int place,
            @Nullable UUID id,
            Table table,
            String notation,
            int score,
            @Nullable Integer recorded,
            String digest) {

        /** By seat. */
        public List<Name> names() {
            return Stream.concat(Stream.ofNullable(player), opponents.stream()).toList();
        }
    }

    public record Fault(int line, Phrase detail) {}

    /** One player's day, within which rows have their places. */
    public record Day(String player, LocalDate date) {}

    public static ScoreFile read(Upload file, ImportOptions options, ZoneId zone) {
        Headers headers = new Headers(options);
        // A wrong option is the fault of no row.
        Table.of(options.rules().kind(), options.gameOptions(), 1);
        Sheet sheet = file.startsWith("504b") && file.head(3).length == 3 && file.head(3)[2] < 8
                ? WorkbookSheet.of(file, options.sheet(), headers::known)
                : TextSheet.of(file, headers::known);
        Draft.Layout layout = layout(sheet.firstRows(), headers, options);
        List<Draft> drafts = new ArrayList<>();
        List<Integer> skipped = new ArrayList<>();
        sheet.read(row -> {
            if (!drafts.addAll(layout.games(row)) && !drafts.isEmpty()) {
                skipped.add(row.line());
            }
            if (drafts.size() + skipped.size() > MOST_GAMES) {
                throw Refusal.Code.TOO_LARGE.because(
                        "a file can hold at most {0} games; split it", "파일 하나에 게임은 {0}개까지 됩니다. 나눠서 가져오세요", MOST_GAMES);
            }
            return true;
        });
        if (drafts.isEmpty()) {
            throw Refusal.badRequest("the file holds no games of {0}", "파일에 {0} 게임이 없습니다", options.kind());
        }
        List<Phrase> notes = new ArrayList<>(sheet.notes());
        if (!skipped.isEmpty()) {
            notes.add(Phrase.of(
                    "lines passed over as summaries, or as holding no game of this kind: {0}{1}",
                    "합계이거나 이 종목의 게임이 없어 건너뛴 줄: {0}{1}",
                    skipped.stream().limit(20).map(String::valueOf).collect(Collectors.joining(", ")),
                    skipped.size() > 20 ? ", …" : ""));
        }
        return score(
                options.scoresheet().headToHead() ? HeadToHead.games(drafts, options) : drafts,
                options,
                zone,
                new ScoreFile(file.sha256(), new ArrayList<>(), new ArrayList<>(), layout.passedOver(), notes));
    }

    /** Those of the rows that an export of this game gives: each seat's alone, and all of them together. */
    public static Stream<String> digests(Play play) {
        List<String> seats = written(play);
        return Stream.concat(seats.stream().map(List::of), Stream.of(seats)).map(some -> digest(some, null));
    }

    private static List<String> written(Play play) {
        return IntStream.range(0, play.seats()).mapToObj(play::written).toList();
    }

    private static String digest(List<String> seats, @Nullable Integer recorded) {
        return Digests.hex(String.join("\n", seats) + "\n" + recorded).substring(0, 32);
    }

    private static Draft.Layout layout(List<Sheet.Row> first, Headers headers, ImportOptions options) {
        Optional<Sheet.Row> header = first.stream()
                .filter(row -> headers.known(row) > 0
                        && !(row.line() > 1
                                && Draft.isSummary(row.filled().get(0))
                                && row.filled().stream().anyMatch(cell -> cell.matches("[\\d.,]+"))))
                .max(Comparator.comparingInt(headers::known));
        if (header.isEmpty() && headers.givesAny()) {
            throw Refusal.badRequest(
                    "--column names a header that the file does not have", "--column에 적은 머리글이 파일에 없습니다");
        }
        return header.<Draft.Layout>map(row -> new ColumnFinder(
                                options, headers, row, first.subList(first.indexOf(row) + 1, first.size()))
                        .found())
                .orElseGet(() -> new BareLines(options));
    }

    private static ScoreFile score(List<Draft> drafts, ImportOptions options, ZoneId zone, ScoreFile into) {
        FileDates dates = new FileDates(drafts.stream().map(Draft::date), options.dateOrder(), zone);
        FileNotation notation = new FileNotation(drafts, options);
        Optional<Name> givenPlayer = Optional.ofNullable(options.player()).map(Name::of);
        Optional<Instant> givenDate = Optional.ofNullable(options.date()).map(date -> Dates.moment("date", date, zone));
        Phrase noPlayer = Phrase.of(
                "there is no player; give one with --player, or name the column with --column player=HEADER",
                "선수가 없습니다. --player로 지정하거나 --column player=머리글로 열을 알려 주세요");
        Phrase noDate = Phrase.of(
                "there is no date; give one with --date, or name the column with --column date=HEADER",
                "날짜가 없습니다. --date로 지정하거나 --column date=머리글로 열을 알려 주세요");
        // A dry run can still score a bare list, and says what storing it would take.
        boolean nameless = options.dryRun()
                && givenPlayer.isEmpty()
                && drafts.stream().allMatch(draft -> draft.player().isEmpty())
                && into.notes.add(noPlayer);
        boolean dateless = options.dryRun()
                && givenDate.isEmpty()
                && drafts.stream().allMatch(draft -> draft.date().isEmpty())
                && into.notes.add(noDate);
        Map<String, Name> names = new HashMap<>();
        Map<Day, Integer> places = new HashMap<>();
        for (Draft draft : drafts) {
            try {
                Name player = nameless
                        ? null
                        : draft.player().isEmpty()
                                ? givenPlayer.orElseThrow(() -> new Refusal(Refusal.Code.BAD_REQUEST, noPlayer))
                                : names.computeIfAbsent(draft.player(), Name::of);
                Instant at = dateless
                        ? null
                        : draft.date().isEmpty()
                                ? givenDate.orElseThrow(() -> new Refusal(Refusal.Code.BAD_REQUEST, noDate))
                                : dates.read(draft.date());
                int place = player == null || at == null
                        ? 1
                        : places.merge(new Day(player.key(), LocalDate.ofInstant(at, zone)), 1, Integer::sum);
                FileNotation.Scored scored = notation.score(draft);
                Play play = scored.play();
                Integer recorded = Objects.equals(draft.recorded(), play.score(0)) ? null : draft.recorded();
                into.games.add(new Game(
                        draft.line(),
                        player,
                        HeadToHead.opponents(draft, player),
                        at,
                        place,
                        Ids.parse(draft.game()).orElse(null),
                        scored.table(),
                        scored.notation(),
                        play.score(0),
                        recorded,
                        digest(written(play), recorded)));
            } catch (Refusal refusal) {
                into.faults.add(new Fault(draft.line(), refusal.detail()));
            }
        }
        return into;
    }
}
