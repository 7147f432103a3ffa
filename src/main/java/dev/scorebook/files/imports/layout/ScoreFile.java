package dev.scorebook.files.imports.layout;

import dev.scorebook.club.players.Name;
import dev.scorebook.files.imports.sheet.SheetFile;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Digests;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file's games, read and scored. This needs no server.
 *
 * @param encoding null for a workbook
 * @param missing {@code player} or {@code date}, where a dry run found none for any row, and so nothing could be stored
 */
public record ScoreFile(
        String sha256,
        @Nullable String encoding,
        List<ScoreFile.Game> games,
        List<ScoreFile.Fault> faults,
        List<ScoreFile.Gap> gaps,
        List<String> missing,
        List<String> passedOver,
        List<Phrase> notes) {

    /**
     * @param player null, like the date, only in a dry run of a file that has none
     * @param givenName the part of the name that the first release took for all of it
     * @param place among the player's games of that day, from 1
     * @param packedPlace the one that the first release gave it, where that may be another; otherwise 0
     * @param score the first seat's
     * @param results every seat's, as players say them
     * @param recorded the file's own total, where it differs from the score
     * @param digest the same for the same game, however it is written
     */
    public record Game(
            Origin origin,
            @Nullable Name player,
            @Nullable Name givenName,
            List<Name> opponents,
            @Nullable Instant playedAt,
            int place,
            int packedPlace,
            @Nullable UUID id,
            Table table,
            String notation,
            int score,
            List<Integer> results,
            @Nullable Integer recorded,
            String digest) {

        public int line() {
            return origin.line();
        }

        /** Whether its moves are these. */
        public boolean isWritten(Play play) {
            return ScoreFile.digest(written(play), recorded).equals(digest);
        }

        /** By seat. */
        public List<Name> names() {
            return Stream.concat(Stream.ofNullable(player), opponents.stream()).toList();
        }
    }

    public record Fault(Origin origin, Phrase detail) {
        public int line() {
            return origin.line();
        }
    }

    /**
     * A place that the file has, and that holds none of its games.
     *
     * @param player null, like the day, where it cannot be read
     * @param place 0 unless both are known
     * @param unread whether it is invalid or passed over, and so may stand for a game; otherwise it is empty or absent
     */
    public record Gap(@Nullable Name player, @Nullable LocalDate day, int place, boolean unread) {}

    /** One player's day, within which rows have their places. */
    public record Day(String player, LocalDate date) {}

    /** @param isPlayer whether a name is, or once was, a player's */
    public static ScoreFile read(Upload upload, ImportOptions options, ZoneId zone, Predicate<Name> isPlayer) {
        Headers headers = new Headers(options);
        // A wrong option is the fault of no row.
        Table.of(options.rules().kind(), options.gameOptions(), 1);
        try (SheetFile file = SheetFile.open(upload, options.encoding(), headers::known)) {
            List<SheetGames> sheets = SheetGames.chosen(file, headers, options);
            Notes notes = new Notes();
            for (SheetGames sheet : sheets) {
                if (sheet.refusal() != null) {
                    throw file.names().size() > 1
                            ? sheet.refusal()
                                    .at(Phrase.of(
                                            "sheet {0}",
                                            "{0} 시트", Phrase.quote(sheet.sheet().name())))
                            : sheet.refusal();
                }
                notes.addAll(sheet.notes());
            }
            List<Draft> drafts =
                    sheets.stream().flatMap(sheet -> sheet.drafts().stream()).toList();
            if (sheets.stream().noneMatch(SheetGames::hasRows) && !notes.has(Notes.About.NOT_PLAYED)) {
                throw Refusal.badRequest("the file holds no games of {0}", "파일에 {0} 게임이 없습니다", options.kind());
            }
            noteUnread(file.names(), sheets, options, notes);
            FileScoring scored = new FileScoring(drafts, options, zone, isPlayer, notes);
            return new ScoreFile(
                    upload.sha256(),
                    file.encoding(),
                    scored.games,
                    scored.faults,
                    scored.gaps,
                    scored.missing,
                    sheets.stream()
                            .flatMap(sheet -> sheet.passedOver().stream())
                            .distinct()
                            .toList(),
                    notes.all());
        }
    }

    private static void noteUnread(List<String> all, List<SheetGames> sheets, ImportOptions options, Notes notes) {
        List<String> read = sheets.stream().map(sheet -> sheet.sheet().name()).toList();
        if (all.size() <= read.size()) {
            return;
        }
        notes.add(
                options.allSheets() && options.sheet() == null
                        ? Phrase.of(
                                "sheets passed over as holding no games that can be read: {0}",
                                "읽을 수 있는 게임이 없어 건너뛴 시트: {0}",
                                all.stream()
                                        .filter(name -> !read.contains(name))
                                        .map(Phrase::quote)
                                        .collect(Collectors.joining(", ")))
                        : Advice.SHEET.after(
                                options,
                                "only the sheet {0} was read, of {1}",
                                "시트 {1}개 중 {0}만 읽었습니다",
                                Phrase.quote(read.get(0)),
                                all.size()));
    }

    /** Those of the rows that an export of this game gives: each seat's alone, and all of them together. */
    public static Stream<String> digests(Play play) {
        List<String> seats = written(play);
        return Stream.concat(seats.stream().map(List::of), Stream.of(seats)).map(some -> digest(some, null));
    }

    static List<String> written(Play play) {
        return IntStream.range(0, play.seats()).mapToObj(play::written).toList();
    }

    static String digest(List<String> seats, @Nullable Integer recorded) {
        return Digests.hex(String.join("\n", seats) + "\n" + recorded).substring(0, 32);
    }
}
