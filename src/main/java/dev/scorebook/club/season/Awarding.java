package dev.scorebook.club.season;

import dev.scorebook.club.season.Award.Prize;
import dev.scorebook.club.season.ClubSeason.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives out the prizes of a season. One of a single night has that night's. */
record Awarding(Ledger ledger, ClubSeason season) {
    /** As on the boards, a series is a night's first three games. */
    private static final int SERIES = 3;

    /** @param merit the higher wins */
    private record Claim(UUID player, BigDecimal merit, BigDecimal value) {}

    List<Award> all(boolean onePrize) {
        List<Award> awards = new ArrayList<>();
        Set<UUID> rewarded = new HashSet<>();
        for (Prize prize : Prize.values()) {
            List<Claim> claims = season.rows().stream()
                    .filter(row -> !(onePrize && rewarded.contains(row.player())))
                    .flatMap(row -> claim(prize, row).stream())
                    .toList();
            claims.stream().max(Comparator.comparing(Claim::merit)).ifPresent(best -> {
                List<UUID> winners = claims.stream()
                        .filter(claim -> claim.merit.compareTo(best.merit) == 0)
                        .map(Claim::player)
                        .toList();
                rewarded.addAll(winners);
                awards.add(new Award(prize, winners, best.value));
            });
        }
        return List.copyOf(awards);
    }

    private Optional<Claim> claim(Prize prize, Row row) {
        Optional<BigDecimal> value = switch (prize) {
            case WINNER -> winning(row);
            case HIGH_GAME -> highGame(row, outing -> 0);
            case HIGH_SERIES -> highSeries(row, outing -> 0);
            case HANDICAP_GAME -> highGame(row, Outing::allowance).filter(any -> ledger.hasHandicap());
            case HANDICAP_SERIES -> highSeries(row, Outing::allowance).filter(any -> ledger.hasHandicap());
            case OVER_AVERAGE -> overAverage(row).filter(gain -> isWorthAPrize(gain, row));
            case MOST_IMPROVED -> improvement(row).filter(gain -> isWorthAPrize(gain, row));
            case FULL_ATTENDANCE ->
                Optional.of(BigDecimal.valueOf(row.nights()))
                        .filter(any ->
                                !isOneNight() && row.nights() == season.days().size());
        };
        return value.map(figure -> new Claim(row.player(), prize == Prize.WINNER ? BigDecimal.ONE : figure, figure));
    }

    private boolean isOneNight() {
        return season.days().size() == 1;
    }

    /** One good night among too few wins no season's prize for form. */
    private boolean isWorthAPrize(BigDecimal gain, Row row) {
        return gain.signum() > 0 && (isOneNight() || row.rank() != null);
    }

    /** The figure that put them first. */
    private Optional<BigDecimal> winning(Row row) {
        Outing night = row.outings().get(0);
        if (!Objects.equals(isOneNight() ? night.rank() : row.rank(), 1)) {
            return Optional.empty();
        }
        if (!isOneNight()) {
            return Optional.ofNullable(ledger.rule().givesPoints() ? BigDecimal.valueOf(row.points()) : row.average());
        }
        return "overAverage".equals(ledger.rule().rankBy())
                ? overAverage(row)
                : Optional.ofNullable(night.figure(ledger.rule().rankBy()))
                        .map(pins -> BigDecimal.valueOf(pins.longValue()));
    }

    private static Optional<BigDecimal> highGame(Row row, ToIntFunction<Outing> allowance) {
        return highest(row.outings().stream().map(outing -> outing.best() + allowance.applyAsInt(outing)));
    }

    private static Optional<BigDecimal> highSeries(Row row, ToIntFunction<Outing> allowance) {
        return highest(row.outings().stream()
                .filter(outing -> outing.games().size() >= SERIES)
                .map(outing -> Scores.pins(outing.games().subList(0, SERIES)) + SERIES * allowance.applyAsInt(outing)));
    }

    private static Optional<BigDecimal> highest(Stream<Integer> pins) {
        return pins.max(Integer::compare).map(BigDecimal::valueOf);
    }

    /** A game, each against the average of its own night. */
    private static Optional<BigDecimal> overAverage(Row row) {
        return perGame(row.outings().stream().filter(outing -> outing.base() != null), Outing::overAverage);
    }

    /** A night against their night before, and a season against the first average that they had in it. */
    private Optional<BigDecimal> improvement(Row row) {
        if (isOneNight()) {
            Outing night = row.outings().get(0);
            return Optional.of(ledger.of(row.player()).nightBefore(night.day()))
                    .filter(games -> !games.isEmpty())
                    .map(games -> night.average().subtract(Means.of(Scores.pins(games), games.size())));
        }
        List<Outing> since = row.outings().stream()
                .dropWhile(outing -> outing.base() == null)
                .toList();
        return perGame(since.stream(), Outing::scratch)
                .map(mean -> mean.subtract(
                        BigDecimal.valueOf(Objects.requireNonNull(since.get(0).base()))));
    }

    private static Optional<BigDecimal> perGame(Stream<Outing> outings, Function<Outing, @Nullable Integer> pins) {
        int sum = 0;
        int games = 0;
        for (Outing outing : outings.toList()) {
            sum += Objects.requireNonNullElse(pins.apply(outing), 0);
            games += outing.games().size();
        }
        return games == 0 ? Optional.empty() : Optional.of(Means.of(sum, games));
    }
}
