package dev.scorebook.club.season;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A ledger with today's names, by which its equal rows go. */
public record NamedLedger(Group group, Ledger ledger, Function<UUID, Player.Tag> tags) {
    private static final Comparator<Player.Tag> BY_NAME =
            Comparator.comparing(Player.Tag::name, String.CASE_INSENSITIVE_ORDER);

    public record Entry<T>(Player.Tag player, T row) {}

    public static NamedLedger of(Group group, Ledger ledger, Players players) {
        Map<UUID, Player.Tag> members = group.members().stream().collect(Collectors.toMap(Player.Tag::id, tag -> tag));
        Function<UUID, Player.Tag> others = players.tags(ledger.scores().keySet().stream()
                .filter(player -> !members.containsKey(player))
                .toList());
        return new NamedLedger(group, ledger, id -> members.containsKey(id) ? members.get(id) : others.apply(id));
    }

    public List<Entry<Outing>> night(LocalDate day) {
        return named(ledger.night(day), Outing::player, Outing::rank);
    }

    public List<Entry<ClubSeason.Row>> table(ClubSeason season) {
        return named(season.rowsWith(group.members()), ClubSeason.Row::player, ClubSeason.Row::rank);
    }

    public List<Player.Tag> winners(Award award) {
        return award.players().stream().map(tags).sorted(BY_NAME).toList();
    }

    public List<Player.Tag> winnersOn(LocalDate day) {
        return ledger.night(day).stream()
                .takeWhile(outing -> Objects.equals(outing.rank(), 1))
                .map(outing -> tags.apply(outing.player()))
                .sorted(BY_NAME)
                .toList();
    }

    /** Rows without a rank keep their order. */
    private <T> List<Entry<T>> named(List<T> rows, Function<T, UUID> player, Function<T, @Nullable Integer> rank) {
        return rows.stream()
                .map(row -> new Entry<>(tags.apply(player.apply(row)), row))
                .sorted(Comparator.<Entry<T>>comparingInt(
                                entry -> Objects.requireNonNullElse(rank.apply(entry.row), Integer.MAX_VALUE))
                        .thenComparing((one, other) ->
                                rank.apply(one.row) == null ? 0 : BY_NAME.compare(one.player, other.player)))
                .toList();
    }
}
