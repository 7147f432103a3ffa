package dev.scorebook.web.pictures;

import dev.scorebook.club.season.NamedLedger;
import dev.scorebook.club.season.Outing;
import dev.scorebook.competition.season.Section;
import dev.scorebook.game.GameView;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.rules.Figures;
import dev.scorebook.web.Voice;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the drawings have in common, and the tables of those that have no sheet. */
final class Drawings {
    private Drawings() {}

    /** With its year, since a picture is kept. */
    static String day(Voice voice, LocalDate day) {
        return DateTimeFormatter.ofPattern(voice.t("d MMM uuuu", "uuuu년 M월 d일"), Locale.ENGLISH)
                .format(day);
    }

    static Section board(Voice voice, List<Leaderboards.Row> rows, boolean rate) {
        return table(
                Stream.of(figure(voice.t("Games", "게임")), lead("")),
                rows.stream()
                        .map(row -> Stream.of(
                                row.rank(),
                                row.player().name(),
                                row.games(),
                                Figures.of(row.value(), rate) + (row.disputed() ? "?" : ""))));
    }

    /** A night that goes by totals. */
    static Section series(Voice voice, NamedLedger club, LocalDate day) {
        List<NamedLedger.Entry<Outing>> night = club.night(day);
        int games = night.stream()
                .mapToInt(entry -> entry.row().games().size())
                .max()
                .orElse(0);
        String rankBy = club.group().season().rankBy();
        List<Section.Column> columns = new ArrayList<>();
        IntStream.rangeClosed(1, games).forEach(game -> columns.add(figure(voice.t("G{0}", "{0}G", game))));
        columns.add(new Section.Column(voice.t("Hcp", "핸디"), true, club.ledger().hasHandicap() ? "" : null, false));
        columns.add(lead("overAverage".equals(rankBy) ? voice.t("Over avg", "에버 대비") : voice.t("Total", "총점")));
        return table(columns.stream(), night.stream().map(entry -> {
            Outing row = entry.row();
            List<Object> cells = new ArrayList<>(
                    List.of(Objects.toString(row.rank(), ""), entry.player().name()));
            row.games().forEach(game -> cells.add(game.pins() + (game.disputed() ? "?" : "")));
            cells.addAll(Collections.nCopies(games - row.games().size(), ""));
            cells.addAll(List.of(row.handicap(), row.shown(rankBy)));
            return cells.stream();
        }));
    }

    /** A night of matches goes by wins, and one of games that are played alone by each player's best. */
    static Section matches(Voice voice, List<GameView> games, boolean alone) {
        record Tally(String name, int games, int figure) {}
        Map<UUID, Tally> tallies = new LinkedHashMap<>();
        for (GameView game : games) {
            for (int at = 0; at < game.seats().size(); at++) {
                GameView.Seat seat = game.seats().get(at);
                int won = game.seats().size() > 1 && game.winners().contains(at) ? 1 : 0;
                tallies.merge(
                        seat.player().id(),
                        new Tally(seat.player().name(), 1, alone ? seat.result() : won),
                        (sum, one) -> new Tally(
                                sum.name(),
                                sum.games() + 1,
                                alone ? Math.max(sum.figure(), one.figure()) : sum.figure() + one.figure()));
            }
        }
        return table(
                Stream.of(figure(voice.t("Games", "게임")), lead(alone ? voice.t("Best", "최고") : voice.t("Won", "승"))),
                tallies.values().stream()
                        .sorted(Comparator.comparing(Tally::figure).reversed().thenComparing(Tally::games))
                        .map(own -> Stream.of(
                                1
                                        + tallies.values().stream()
                                                .filter(other -> other.figure() > own.figure())
                                                .count(),
                                own.name(),
                                own.games(),
                                own.figure())));
    }

    private static Section table(Stream<Section.Column> figures, Stream<Stream<?>> rows) {
        return new Section(
                "",
                Section.Role.TABLE,
                Stream.concat(Stream.of(figure(""), figure("")), figures).toList(),
                rows.map(row -> row.map(cell -> new Section.Item(cell, null, Set.of()))
                                .toList())
                        .toList());
    }

    private static Section.Column figure(String title) {
        return new Section.Column(title, true, "", false);
    }

    private static Section.Column lead(String title) {
        return new Section.Column(title, true, "", true);
    }
}
