package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.files.imports.sheet.SheetFile;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one sheet holds, before the file's habits are known.
 *
 * @param headed whether it has a header
 * @param passedOver the headers of the columns that are not read
 * @param refusal why it cannot be read at all
 */
record SheetGames(
        Sheet sheet,
        boolean headed,
        List<Draft> drafts,
        List<String> passedOver,
        Notes notes,
        @Nullable Refusal refusal) {
    static final int MOST_GAMES = 300_000;
    private static final int TRIED = 200;

    /**
     * The sheets to import: the first that holds games, or all that do. Rosters, templates and covers hold none. Bare
     * lines count only where no sheet has games under a header, since a list of averages looks just like them.
     */
    static List<SheetGames> chosen(SheetFile file, Headers headers, ImportOptions options) {
        List<SheetGames> headed = new ArrayList<>();
        List<SheetGames> bare = new ArrayList<>();
        SheetGames nearest = null;
        int room = MOST_GAMES;
        for (Sheet sheet : file.named(options.sheet())) {
            SheetGames read = read(sheet, headers, options, room);
            if (read.drafts.stream()
                    .filter(Draft::played)
                    .limit(TRIED)
                    .anyMatch(draft -> FileNotation.isGame(draft, options))) {
                (read.headed ? headed : bare).add(read);
                room -= read.drafts.size();
            } else if (nearest == null || read.nearness() > nearest.nearness()) {
                nearest = read;
            }
            if (!headed.isEmpty() && !options.allSheets()) {
                break;
            }
        }
        if (!headed.isEmpty()) {
            return headed;
        }
        boolean wrongRows = nearest != null && nearest.headed && nearest.hasRows();
        return bare.isEmpty() || wrongRows
                ? Stream.ofNullable(nearest).toList()
                : options.allSheets() ? bare : bare.subList(0, 1);
    }

    boolean hasRows() {
        return drafts.stream().anyMatch(Draft::played);
    }

    /** Of sheets without a readable game, the one whose faults are most worth telling. */
    private int nearness() {
        return (headed ? 4 : 0) + (hasRows() ? 2 : 0) + (refusal != null ? 1 : 0);
    }

    private static SheetGames read(Sheet sheet, Headers headers, ImportOptions options, int room) {
        OtherFormats.refuse(sheet);
        List<Sheet.Row> first = sheet.firstRows();
        Optional<HeaderRow> header = HeaderRow.find(first, headers, options);
        Notes notes = new Notes();
        try {
            if (header.isEmpty()) {
                return new SheetGames(
                        sheet, false, bareLines(sheet, first, options, notes, room), List.of(), notes, null);
            }
            Columns columns = new ColumnFinder(options, headers, header.get(), first).found();
            Doubts doubts = new Doubts(columns, first, options);
            doubts.requireGames();
            doubts.note(notes);
            List<Draft> rows =
                    drafts(sheet, new TableRows(columns, sheet, first, options, notes)::games, options, room);
            List<Draft> games = columns.visits() != null ? VisitLog.legs(rows, options, notes) : seated(rows, options);
            return new SheetGames(sheet, true, games, columns.passedOver(), notes, null);
        } catch (Refusal refusal) {
            if (refusal.code() == Refusal.Code.TOO_LARGE) {
                throw refusal;
            }
            return new SheetGames(sheet, header.isPresent(), List.of(), List.of(), notes, refusal);
        }
    }

    private static List<Draft> bareLines(
            Sheet sheet, List<Sheet.Row> first, ImportOptions options, Notes notes, int room) {
        BareLines lines = new BareLines(options);
        List<Draft> drafts = seated(
                drafts(
                        sheet,
                        (row, origin) -> {
                            List<Draft> games = lines.games(row, origin);
                            if (games.isEmpty()
                                    ? row.line() > first.get(0).line()
                                    : !games.get(0).played()) {
                                notes.add(games.isEmpty() ? Notes.About.NO_GAME : Notes.About.NOT_PLAYED, origin);
                            }
                            return games;
                        },
                        options,
                        room),
                options);
        List<Draft> tried = drafts.stream().limit(TRIED).toList();
        Optional<Sheet.Row> unknown = lines.unknownHeader(first).filter(row -> first.indexOf(row) < first.size() - 1);
        if (unknown.isPresent()) {
            throw Advice.COLUMNS.refusing(
                    options,
                    "none of the headers on line {0} is known ({1})",
                    "{0}번째 줄에 아는 머리글이 없습니다 ({1})",
                    unknown.get().line(),
                    Phrase.quote(String.join(", ", unknown.get().filled())));
        }
        List<Draft> totals = tried.stream()
                .filter(draft -> FileNotation.areTotals(draft.notation()))
                .toList();
        if (options.takesTotals() && 2 * totals.size() > tried.size()) {
            throw FileNotation.severalTotals(totals.get(0), options);
        }
        if (tried.size() > 1
                && tried.stream()
                        .noneMatch(
                                draft -> draft.fault() != null || !draft.played() || lines.isMove(draft.notation()))) {
            throw Advice.COLUMNS.refusing(
                    options,
                    "the file has no header that is known, and none of its lines is a game of {0}",
                    "아는 머리글이 없고, {0} 게임으로 읽히는 줄도 없습니다",
                    options.kind());
        }
        return drafts;
    }

    private static List<Draft> seated(List<Draft> rows, ImportOptions options) {
        return options.scoresheet().headToHead() ? HeadToHead.games(rows, options) : rows;
    }

    private static List<Draft> drafts(
            Sheet sheet, BiFunction<Sheet.Row, Origin, List<Draft>> layout, ImportOptions options, int room) {
        String name = options.allSheets() && !sheet.name().isEmpty() ? sheet.name() : null;
        List<Draft> drafts = new ArrayList<>();
        AtomicInteger left = new AtomicInteger(room);
        sheet.read(row -> {
            List<Draft> games = layout.apply(row, new Origin(name, row.line()));
            drafts.addAll(games);
            // The header of a file that has just the most games takes none of their room.
            long count = drafts.isEmpty()
                    ? 0
                    : Math.max(1, games.stream().filter(Draft::played).count());
            if (left.addAndGet((int) -count) < 0) {
                throw Refusal.Code.TOO_LARGE.because(
                        "a file can hold at most {0} games; split it", "파일 하나에 게임은 {0}개까지 됩니다. 나눠서 가져오세요", MOST_GAMES);
            }
            return true;
        });
        return drafts;
    }
}
