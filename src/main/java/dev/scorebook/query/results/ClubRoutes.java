package dev.scorebook.query.results;

import dev.scorebook.api.Access;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.groups.HandAverages;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.season.ClubSeason;
import dev.scorebook.club.season.Ledger;
import dev.scorebook.club.season.NamedLedger;
import dev.scorebook.club.season.Outing;
import dev.scorebook.club.season.Scores;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.rules.Kinds;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A club's averages, nights, season and awards. */
@RestController
@RequestMapping("/api/v1/groups/{id}")
@Tag(name = "Groups")
final class ClubRoutes {
    /** @param kind bowling by default */
    record Reading(
            @Nullable String kind,
            @Nullable Boolean fresh,
            @Nullable String asOf) {
        String named() {
            return kind == null || kind.isEmpty() ? "bowling" : kind;
        }

        Freshness freshness() {
            return Freshness.asked(Boolean.TRUE.equals(fresh));
        }
    }

    /**
     * @param games those that the average is the mean of
     * @param byHand the day from which it was set by hand instead
     */
    record AverageRow(
            Player.Tag player,
            @Nullable Integer average,
            @Nullable Integer handicap,
            int games,
            @Nullable LocalDate byHand) {}

    record NightCounts(LocalDate date, int players, int games) {}

    /**
     * @param games whose the scores are
     * @param base the average for that day
     */
    record NightRow(
            @Nullable Integer rank,
            Player.Tag player,
            String name,
            List<Integer> scores,
            List<UUID> games,
            @Nullable Integer base,
            int scratch,
            int handicap,
            int total,
            BigDecimal average,
            @Nullable Integer overAverage) {}

    record SeasonRow(
            @Nullable Integer rank,
            Player.Tag player,
            int points,
            int nights,
            int wins,
            int games,
            int pins,
            @Nullable BigDecimal average,
            @Nullable Integer best) {}

    record AwardRow(String award, List<Player.Tag> players, BigDecimal value) {}

    private final Ledgers ledgers;
    private final Groups groups;
    private final HandAverages hands;
    private final Players players;
    private final Positions positions;
    private final Clock clock;

    ClubRoutes(Ledgers ledgers, Groups groups, HandAverages hands, Players players, Positions positions, Clock clock) {
        this.ledgers = ledgers;
        this.groups = groups;
        this.hands = hands;
        this.players = players;
        this.positions = positions;
        this.clock = clock;
    }

    @GetMapping("/averages")
    @Access(Access.Who.READER)
    @Operation(summary = "Each member's average and handicap for a day, by default today")
    Page<AverageRow> listAverages(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String on,
            @ParameterObject Reading reading,
            @ParameterObject Paging paging) {
        Group group = groups.get(id);
        LocalDate day = on.isEmpty() ? LocalDate.now(clock) : Dates.day("on", on);
        return averages(ledger(group, reading), day, paging.slice(group.members()));
    }

    @PutMapping("/averages")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Set averages by hand, from a day on. It answers every member's for that day")
    Page<AverageRow> setAverages(
            @PathVariable String id,
            @RequestParam(defaultValue = "bowling") String kind,
            @RequestBody HandAverages.GivenAverages body) {
        LocalDate from = hands.set(groups.get(id), Ledgers.kind(kind), body);
        Group group = groups.get(id);
        return averages(
                ledgers.of(group, Ledgers.kind(kind), Freshness.recent(), null),
                from,
                new Page<>(group.members(), null));
    }

    @DeleteMapping("/averages/{date}/{player}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Take back the average that was set by hand for a player from that day")
    void removeAverage(
            @PathVariable String id,
            @PathVariable String date,
            @PathVariable String player,
            @RequestParam(defaultValue = "bowling") String kind) {
        hands.remove(groups.get(id), Ledgers.kind(kind), Dates.day("date", date), player);
    }

    @GetMapping("/nights")
    @Access(Access.Who.READER)
    @Operation(summary = "The days on which a group has finished games, newest first")
    Page<NightCounts> listNights(
            @PathVariable String id, @ParameterObject Reading reading, @ParameterObject Paging paging) {
        Ledger ledger = ledger(groups.get(id), reading);
        LocalDate before = paging.after(LocalDate::parse).orElse(LocalDate.MAX);
        return paging.page(List.copyOf(ledger.days().headSet(before, false).descendingSet()), day -> day)
                .map(day -> new NightCounts(
                        day,
                        ledger.night(day).size(),
                        ledger.night(day).stream()
                                .mapToInt(outing -> outing.games().size())
                                .sum()));
    }

    @GetMapping("/nights/{date}")
    @Access(Access.Who.READER)
    @Operation(summary = "Each player's finished games in a group on one day, ranked by the group's rule")
    Page<NightRow> getNight(
            @PathVariable String id,
            @PathVariable String date,
            @ParameterObject Reading reading,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Paging paging) {
        Group group = groups.get(id);
        LocalDate day = Dates.day("date", date);
        Ledger ledger = Ledgers.keeps(Kinds.named(reading.named()))
                ? ledger(group, reading)
                : ledgers.plain(
                        group,
                        GameFilter.all(reading.freshness())
                                .asOf(positions.asOf(reading.asOf))
                                .seenBy(caller)
                                .inGroup(group)
                                .ofKind(reading.named())
                                .within(new Days(day, day)));
        return paging.slice(NamedLedger.of(group, ledger, players).night(day)).map(named -> {
            Outing outing = named.row();
            return new NightRow(
                    outing.rank(),
                    named.player(),
                    named.player().name(),
                    outing.games().stream().map(Scores.Score::pins).toList(),
                    outing.games().stream().map(Scores.Score::game).toList(),
                    outing.base(),
                    outing.scratch(),
                    outing.handicap(),
                    outing.total(),
                    outing.average(),
                    outing.overAverage());
        });
    }

    @GetMapping("/season")
    @Access(Access.Who.READER)
    @Operation(summary = "A group's table over its nights in a range of days")
    Page<SeasonRow> getSeason(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @ParameterObject Reading reading,
            @ParameterObject Paging paging) {
        NamedLedger club = named(id, reading);
        return paging.slice(club.table(season(club, from, to))).map(named -> {
            ClubSeason.Row row = named.row();
            return new SeasonRow(
                    row.rank(),
                    named.player(),
                    row.points(),
                    row.nights(),
                    row.wins(),
                    row.games(),
                    row.pins(),
                    row.average(),
                    row.best());
        });
    }

    @GetMapping("/awards")
    @Access(Access.Who.READER)
    @Operation(summary = "The awards of a range of days, or of one night. With onePrize nobody gets two")
    Page<AwardRow> listAwards(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "false") boolean onePrize,
            @ParameterObject Reading reading,
            @ParameterObject Paging paging) {
        NamedLedger club = named(id, reading);
        return paging.slice(season(club, from, to).awards(onePrize))
                .map(award -> new AwardRow(award.prize().id(), club.winners(award), award.value()));
    }

    private static Page<AverageRow> averages(Ledger ledger, LocalDate day, Page<Player.Tag> members) {
        return members.map(member -> {
            Optional<Scores.Average> average = ledger.averageOn(day, member.id());
            return new AverageRow(
                    member,
                    average.map(Scores.Average::value).orElse(null),
                    ledger.handicapOn(day, member.id()).orElse(null),
                    average.map(one -> one.games().size()).orElse(0),
                    average.map(Scores.Average::byHand).orElse(null));
        });
    }

    private static ClubSeason season(NamedLedger club, String from, String to) {
        Days days = Days.between(from, to);
        return club.ledger().season(days.first(), days.last());
    }

    private NamedLedger named(String id, Reading reading) {
        Group group = groups.get(id);
        return NamedLedger.of(group, ledger(group, reading), players);
    }

    private Ledger ledger(Group group, Reading reading) {
        return ledgers.of(group, Ledgers.kind(reading.named()), reading.freshness(), positions.asOf(reading.asOf));
    }
}
