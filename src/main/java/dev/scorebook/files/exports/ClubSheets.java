package dev.scorebook.files.exports;

import dev.scorebook.club.players.Player;
import dev.scorebook.club.season.Award;
import dev.scorebook.club.season.ClubSeason;
import dev.scorebook.club.season.Means;
import dev.scorebook.club.season.NamedLedger;
import dev.scorebook.club.season.NamedLedger.Entry;
import dev.scorebook.club.season.Outing;
import dev.scorebook.club.season.Scores;
import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.competition.season.Section;
import dev.scorebook.competition.season.Section.Column;
import dev.scorebook.competition.season.Section.Item;
import dev.scorebook.query.results.Days;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A club's tables, for a workbook or a chat. */
public record ClubSheets(NamedLedger club, Language language) {

    public CompetitionSheet season(Days days) {
        boolean points = club.ledger().rule().givesPoints();
        Section table = table(
                say("Season", "시즌 순위"),
                Stream.of(
                        figure("Rank", "순위", ""),
                        name(),
                        points ? named("Points", "점수") : figure("Points", "점수", null),
                        named("Avg", "평균"),
                        named("Nights", "참석"),
                        figure("Wins", "우승", null),
                        figure("Games", "게임", null),
                        figure("Pins", "총점", null),
                        figure("Best", "최고", null)));
        for (Entry<ClubSeason.Row> entry : club.table(seasonOf(days))) {
            ClubSeason.Row row = entry.row();
            add(
                    table,
                    Stream.of(
                            row.rank(),
                            entry.player().name(),
                            row.points(),
                            row.average(),
                            row.nights(),
                            row.wins(),
                            row.games(),
                            row.pins(),
                            row.best()));
        }
        return sheet(spanOf(days), table);
    }

    /** Each member's average on each night that they came to. */
    CompetitionSheet attendance(Days days) {
        ClubSeason season = seasonOf(days);
        Section grid = table(
                say("Attendance, and each night’s average", "출석과 경기일별 평균"),
                Stream.concat(
                        Stream.of(name(), named("Nights", "참석")),
                        season.days().stream().map(day -> new Column(day.toString(), true, null, false))));
        for (Entry<ClubSeason.Row> entry : club.table(season)) {
            add(
                    grid,
                    Stream.concat(
                            Stream.of(entry.player().name(), entry.row().nights()),
                            season.days().stream()
                                    .map(day -> entry.row()
                                            .on(day)
                                            .map(Outing::average)
                                            .orElse(null))));
        }
        return sheet(spanOf(days), grid);
    }

    CompetitionSheet averages(LocalDate on) {
        Section table = table(
                say("Averages", "에버"),
                Stream.of(
                        name(),
                        figure("Average", "에버", ""),
                        named("Hcp", "핸디"),
                        new Column(say("From", "근거"), false, null, false)));
        for (Player.Tag member : club.group().members()) {
            Optional<Scores.Average> average = club.ledger().averageOn(on, member.id());
            add(
                    table,
                    Stream.of(
                            member.name(),
                            average.map(Scores.Average::value).orElse(null),
                            club.ledger().handicapOn(on, member.id()).orElse(null),
                            average.map(one -> one.source(LocalDate::toString).in(language))
                                    .orElse(null)));
        }
        return sheet(on.toString(), table);
    }

    CompetitionSheet night(LocalDate day, boolean onePrize) {
        List<Entry<Outing>> night = club.night(day);
        int games =
                night.stream().mapToInt(one -> one.row().games().size()).max().orElse(0);
        boolean handicap = club.ledger().hasHandicap();
        Section table = table(
                say("Results", "개인 순위"),
                Stream.of(
                                Stream.of(figure("Rank", "순위", ""), name()),
                                IntStream.rangeClosed(1, games).mapToObj(game -> figure("G" + game, game + "G", "")),
                                Stream.of(
                                        figure("Scratch", "합계", null),
                                        handicap ? named("Hcp", "핸디") : figure("Hcp", "핸디", null),
                                        named("Total", "총점"),
                                        figure("Avg", "평균", null),
                                        figure("Club average", "기준 에버", null),
                                        named("Over avg", "에버 대비")))
                        .flatMap(columns -> columns));
        for (Entry<Outing> entry : night) {
            Outing row = entry.row();
            List<@Nullable Object> cells =
                    new ArrayList<>(Arrays.asList(row.rank(), entry.player().name()));
            row.games()
                    .forEach(game -> cells.add(
                            new Item(game.pins(), null, game.disputed() ? Set.of(Section.Mark.DISPUTED) : Set.of())));
            cells.addAll(Collections.nCopies(games - row.games().size(), ""));
            cells.addAll(Arrays.asList(
                    row.scratch(), row.handicap(), row.total(), row.average(), row.base(), row.overAverage()));
            add(table, cells.stream());
        }
        return sheet(day.toString(), table, prizes(new Days(day, day), onePrize));
    }

    CompetitionSheet awards(Days days, boolean onePrize) {
        return sheet(spanOf(days), prizes(days, onePrize));
    }

    private Section prizes(Days days, boolean onePrize) {
        Section table = table(
                say("Awards", "시상"),
                Stream.of(
                        new Column(say("Award", "부문"), false, "", false),
                        new Column(say("Name", "이름"), false, "- ", false),
                        figure("With", "기록", "")));
        for (Award award : seasonOf(days).awards(onePrize)) {
            String names = club.winners(award).stream().map(Player.Tag::name).collect(Collectors.joining(", "));
            add(table, Stream.of(award.prize().title().in(language), names, award.value()));
        }
        return table;
    }

    private ClubSeason seasonOf(Days days) {
        return club.ledger().season(days.first(), days.last());
    }

    private String spanOf(Days days) {
        return days.equals(Days.ALL) ? say("All time", "전체 기간") : days.inWords();
    }

    private CompetitionSheet sheet(String subtitle, Section... sections) {
        return new CompetitionSheet(club.group().name(), subtitle, 0, List.of(sections), language);
    }

    private static Section table(String title, Stream<Column> columns) {
        return new Section(title, Section.Role.TABLE, columns.toList(), new ArrayList<>());
    }

    private static void add(Section table, Stream<? extends @Nullable Object> cells) {
        table.rows().add(cells.map(ClubSheets::item).toList());
    }

    private static Item item(@Nullable Object cell) {
        Object value = cell instanceof BigDecimal mean ? Means.quoted(mean) : Objects.requireNonNullElse(cell, "");
        return value instanceof Item item ? item : new Item(value, null, Set.of());
    }

    private Column name() {
        return new Column(say("Name", "이름"), false, "", false);
    }

    /** A figure that a chat gives after its title. */
    private Column named(String en, String ko) {
        return figure(en, ko, say(en, ko) + " ");
    }

    private Column figure(String en, String ko, @Nullable String inChat) {
        return new Column(say(en, ko), true, inChat, false);
    }

    private String say(String en, String ko) {
        return new Phrase(en, ko).in(language);
    }
}
