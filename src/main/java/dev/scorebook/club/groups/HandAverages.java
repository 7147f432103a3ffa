package dev.scorebook.club.groups;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.api.Dates;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The averages that a referee has set by hand, as from a club's old sheet. */
@Component
public final class HandAverages {
    private static final int MOST_AT_ONCE = 2000;

    /** The first day on which it holds, and its value. */
    public record HandAverage(LocalDate from, int average) {}

    /** @param player a name. A new one becomes a player, and anyone named becomes a member */
    @Body
    public record GivenAverage(
            @Body.Required @Nullable String player,
            @Body.Required @Nullable Integer average) {}

    @Body
    public record GivenAverages(
            @Body.Required @Nullable String from,
            @Body.Required @Nullable List<GivenAverage> averages) {}

    private record Checked(Name name, int average) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Groups groups;
    private final Players players;

    HandAverages(JdbcClient jdbc, TransactionTemplate transaction, Groups groups, Players players) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.groups = groups;
        this.players = players;
    }

    /** All or none. Gives the day from which they hold. */
    public LocalDate set(Group group, Rules kind, GivenAverages given) {
        LocalDate from = Dates.day("from", BadJson.required("from", given.from()));
        List<GivenAverage> rows = BadJson.required("averages", given.averages());
        if (rows.size() > MOST_AT_ONCE) {
            throw Refusal.badRequest(
                            "at most {0} averages can be set at once", "에버는 한 번에 {0}명까지 지정할 수 있습니다", MOST_AT_ONCE)
                    .about("averages");
        }
        List<Checked> checked = BadJson.each("averages", rows, row -> checked(row, kind));
        transaction.executeWithoutResult(status -> {
            nextEdition(group);
            Set<UUID> seen = new HashSet<>();
            for (Checked row : checked) {
                UUID player = players.enrol(row.name).id();
                if (!seen.add(player)) {
                    throw Refusal.badRequest(
                                    "{0} is on the list twice", "{0}이(가) 두 번 있습니다", Phrase.quote(row.name.shown()))
                            .about("averages");
                }
                delete(group, kind, from, player);
                jdbc.sql("insert into hand_averages (group_id, kind, player, since, average) values (?, ?, ?, ?, ?)")
                        .params(group.id(), kind.kind(), player, from, row.average)
                        .update();
            }
            groups.enrol(group.id(), seen);
        });
        return from;
    }

    public void remove(Group group, Rules kind, LocalDate from, String player) {
        transaction.executeWithoutResult(status -> {
            nextEdition(group);
            delete(group, kind, from, players.get(player).id());
        });
    }

    /** By the player that they count for today, the earliest first. */
    public Map<UUID, List<HandAverage>> of(UUID group, String kind) {
        Map<UUID, List<HandAverage>> found = new HashMap<>();
        jdbc.sql(
                        "select distinct on (1, 2) " + Merges.heirOf("player")
                                + ", since, average from hand_averages where group_id = ? and kind = ? order by 1, 2, set_at desc")
                .params(group, kind)
                .query(row -> {
                    found.computeIfAbsent(row.getObject(1, UUID.class), first -> new ArrayList<>())
                            .add(new HandAverage(row.getObject(2, LocalDate.class), row.getInt(3)));
                });
        return found;
    }

    private static Checked checked(GivenAverage row, Rules kind) {
        Name name = Name.given("player", BadJson.required("player", row.player()));
        int average = BadJson.required("average", row.average());
        if (average < 0 || average > AverageRule.HIGHEST || (isTotal(kind, 0) && !isTotal(kind, average))) {
            throw Refusal.badRequest(
                            "{0}: no game can score the average {1}",
                            "{0}: {1}은(는) 나올 수 없는 에버입니다", Phrase.quote(name.shown()), average)
                    .about("average");
        }
        return new Checked(name, average);
    }

    private static boolean isTotal(Rules kind, int score) {
        try {
            Table table = Table.of(kind.kind(), Map.of(), 1);
            return table.after(table.begin(Instant.EPOCH), Call.of(kind.total(score)), Instant.EPOCH)
                    .finished();
        } catch (Refusal refusal) {
            return false;
        }
    }

    /** It also makes two changes to one group's averages take turns. */
    private void nextEdition(Group group) {
        jdbc.sql("update groups set edition = gen_random_uuid() where id = ?")
                .param(group.id())
                .update();
    }

    private void delete(Group group, Rules kind, LocalDate from, UUID player) {
        jdbc.sql("delete from hand_averages where group_id = ? and kind = ? and since = ? and player = any("
                        + Merges.idsOf("?") + ")")
                .params(group.id(), kind.kind(), from, player)
                .update();
    }
}
