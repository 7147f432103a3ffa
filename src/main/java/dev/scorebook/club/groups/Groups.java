package dev.scorebook.club.groups;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The groups and their members. A game holds only its group's id. */
@Component
public final class Groups {
    private static final int MOST_MEMBERS_AT_ONCE = 2000;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Players players;

    Groups(JdbcClient jdbc, TransactionTemplate transaction, Players players) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.players = players;
    }

    public Group get(String id) {
        return jdbc.sql("select * from groups where id = ?")
                .param(Ids.of(Group.NOUN, id))
                .query(Groups::read)
                .optional()
                .map(this::withMembers)
                .orElseThrow(() -> Ids.notFound(Group.NOUN, id));
    }

    /** For a parameter that narrows a query, and is empty where it does not. */
    public @Nullable Group chosen(@Nullable String id) {
        return id == null || id.isEmpty() ? null : get(id);
    }

    /** For an id inside a request's body, where an unknown one is a mistake in the request. */
    public Group referredTo(String id) {
        try {
            return get(id);
        } catch (Refusal unknown) {
            throw new Refusal(Refusal.Code.BAD_REQUEST, unknown.detail()).about("group");
        }
    }

    /** @param name empty for all */
    public Page<Group> list(String name, Paging paging) {
        List<Group> found = jdbc.sql(
                        "select * from groups where key > :after and (:key in ('', key) or key = :exact) order by key limit :limit")
                .param("after", paging.after(key -> key).orElse(""))
                .param("key", name.isEmpty() ? "" : Name.of(name).key())
                .param("exact", name.isEmpty() ? "" : Name.of(name).exactKey())
                .param("limit", paging.size() + 1)
                .query(Groups::read)
                .list();
        return paging.page(found, this::keyOf).map(this::withMembers);
    }

    private String keyOf(Group group) {
        return jdbc.sql("select key from groups where id = ?")
                .param(group.id())
                .query(String.class)
                .single();
    }

    /** For a menu. */
    public List<Group> all() {
        return jdbc.sql("select * from groups order by key").query(Groups::read).list();
    }

    public Group add(Group.Details details, @Nullable String kind) {
        Name name = Name.given("name", BadJson.required("name", details.name()));
        UUID id = UUID.randomUUID();
        return save(
                id,
                details,
                () -> jdbc.sql("insert into groups (id, name, key, kind) values (?, ?, ?, ?)")
                        .params(Arrays.asList(id, name.shown(), name.key(), kind))
                        .update());
    }

    Group change(String id, Group.Details details) {
        UUID known = get(id).id();
        return save(
                known,
                details,
                () -> Optional.ofNullable(details.name())
                        .map(name -> Name.given("name", name))
                        .ifPresent(name -> jdbc.sql("update groups set name = ?, key = ? where id = ?")
                                .params(name.shown(), name.key(), known)
                                .update()));
    }

    void removeHandicap(String id) {
        jdbc.sql("update groups set handicap_base = null, handicap_percent = null where id = ?")
                .param(get(id).id())
                .update();
    }

    /** A void game's group may have been deleted, and then has no members. */
    public void enrol(UUID group, Collection<UUID> ids) {
        jdbc.sql(
                        "insert into group_members (group_id, player) select id, unnest(?::uuid[]) from groups where id = ? order by 2 on conflict do nothing")
                .params(ids.toArray(UUID[]::new), group)
                .update();
    }

    /** Also under any name that was merged into theirs. */
    void release(String id, String player) {
        release(get(id).id(), players.get(player));
    }

    private void release(UUID group, Player player) {
        jdbc.sql("delete from group_members where group_id = ? and player = any(" + Merges.idsOf("?") + ")")
                .params(group, player.id())
                .update();
    }

    private Group save(UUID id, Group.Details details, Runnable naming) {
        List<String> members = details.members();
        requireFew("members", members);
        requireFew("add", details.add());
        requireFew("drop", details.drop());
        try {
            transaction.executeWithoutResult(status -> {
                naming.run();
                Optional.ofNullable(details.handicap())
                        .map(Group.Handicap::checked)
                        .ifPresent(handicap -> jdbc.sql(
                                        "update groups set handicap_base = ?, handicap_percent = ? where id = ?")
                                .params(handicap.base(), handicap.percent(), id)
                                .update());
                keep(id, "average", details.average(), AverageRule::checked);
                keep(id, "season", details.season(), SeasonRule::checked);
                if (members != null) {
                    // Those who stay keep their places.
                    List<UUID> ids = idsOf("members", members);
                    jdbc.sql("delete from group_members m where group_id = ? and not coalesce("
                                    + Merges.heirOf("m.player") + " = any(?), false)")
                            .params(id, ids.toArray(UUID[]::new))
                            .update();
                    enrol(id, ids);
                }
                for (String name : Objects.requireNonNullElse(details.drop(), List.<String>of())) {
                    release(id, players.withIdOrName(Objects.requireNonNullElse(name, "")));
                }
                enrol(id, idsOf("add", Objects.requireNonNullElse(details.add(), List.of())));
            });
        } catch (DuplicateKeyException e) {
            throw Refusal.Code.CONFLICT
                    .because(
                            "there is already a group called {0}",
                            "{0} 모임은 이미 있습니다", Phrase.quote(String.valueOf(details.name())))
                    .about("name");
        }
        return get(id.toString());
    }

    /** @param field also the name of its column */
    private <T> void keep(UUID id, String field, @Nullable T rule, UnaryOperator<T> check) {
        if (rule != null) {
            jdbc.sql("update groups set " + field + " = ?::json where id = ?")
                    .params(Json.write(Refusal.inside(field, () -> check.apply(rule))), id)
                    .update();
        }
    }

    private static void requireFew(String field, @Nullable List<String> names) {
        if (names != null && names.size() > MOST_MEMBERS_AT_ONCE) {
            throw Refusal.badRequest(
                            "at most {0} members can be given at once",
                            "회원은 한 번에 {0}명까지 지정할 수 있습니다", MOST_MEMBERS_AT_ONCE)
                    .about(field);
        }
    }

    /** A new name becomes a player. */
    private List<UUID> idsOf(String field, List<String> names) {
        return names.stream()
                .map(name -> players.enrol(Name.given(field, Objects.requireNonNullElse(name, "")))
                        .id())
                .toList();
    }

    /** In the order of the roster, and then by name. A merged player's membership passes to their heir, and an erased player's ends. */
    private Group withMembers(Group group) {
        record Member(Player.Tag player, long place) {}
        List<Member> members = jdbc.sql("select p.id, p.name, coalesce(min(m.place), ?) from group_members m"
                        + Merges.joinPlayer("m.player") + "where m.group_id = ? and p.name is not null group by 1, 2")
                .params(Long.MAX_VALUE, group.id())
                .query((row, number) ->
                        new Member(new Player.Tag(row.getObject(1, UUID.class), row.getString(2)), row.getLong(3)))
                .list();
        return new Group(
                group.id(),
                group.name(),
                members.stream()
                        .sorted(Comparator.comparingLong(Member::place)
                                .thenComparing(member -> member.player().name(), String.CASE_INSENSITIVE_ORDER))
                        .map(Member::player)
                        .toList(),
                group.handicap(),
                group.average(),
                group.season());
    }

    private static Group read(ResultSet row, int number) throws SQLException {
        Group.Handicap handicap = row.getObject("handicap_base") == null
                ? null
                : new Group.Handicap(row.getInt("handicap_base"), row.getInt("handicap_percent"));
        String season = row.getString("season");
        return new Group(
                row.getObject("id", UUID.class),
                row.getString("name"),
                List.of(),
                handicap,
                averageIn(row).orElse(null),
                season == null ? SeasonRule.USUAL : Json.read(season, SeasonRule.class));
    }

    private static Optional<AverageRule> averageIn(ResultSet row) throws SQLException {
        return Optional.ofNullable(row.getString("average")).map(rule -> Json.read(rule, AverageRule.class));
    }

    /** As it is now. */
    public Averaging averaging(UUID id) {
        return jdbc.sql("select average, edition from groups where id = ?")
                .param(id)
                .query((row, number) -> new Averaging(
                        id, averageIn(row).orElse(AverageRule.ALL_GAMES), row.getObject("edition", UUID.class)))
                .optional()
                .orElseThrow(() -> Ids.notFound(Group.NOUN, id));
    }

    /** The kind of game that it was made for. */
    public Optional<String> kindOf(Group group) {
        return jdbc.sql("select kind from groups where id = ? and kind is not null")
                .param(group.id())
                .query(String.class)
                .optional();
    }
}
