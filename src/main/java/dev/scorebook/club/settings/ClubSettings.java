package dev.scorebook.club.settings;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The club's name, games and time zone, and whether it is public. */
@Component
public final class ClubSettings {
    /**
     * What whoever runs the server has said, which goes before the club's own choice.
     *
     * @param zone null where they have named none
     */
    public record Given(Openness openness, @Nullable ZoneId zone) {}

    private final JdbcClient jdbc;
    private final Given given;
    private volatile ClubProfile remembered;

    ClubSettings(JdbcClient jdbc, Given given) {
        this.jdbc = jdbc;
        this.given = given;
        remembered = stored();
    }

    public Given given() {
        return given;
    }

    /** From memory, so that a page can be drawn while the database is away. It may miss another node's last second. */
    public ClubProfile remembered() {
        return remembered;
    }

    /** Never behind a write, so a club that has closed is closed on every node at once. */
    public boolean letsInStrangers(boolean onOwnMachine) {
        return switch (given.openness()) {
            case PUBLIC -> true;
            case PRIVATE -> false;
            case USUAL -> onOwnMachine || stored().open();
        };
    }

    /** For what may lag a second, as a page's word to search engines may. */
    public boolean isPublic() {
        return given.openness() == Openness.PUBLIC || (given.openness() == Openness.USUAL && remembered.open());
    }

    public ClubProfile change(SettingsChange asked) {
        SettingsChange change = asked.checked();
        List<String> kinds = change.kinds();
        jdbc.sql("insert into settings default values on conflict do nothing").update();
        jdbc.sql("""
                        update settings set name = nullif(coalesce(:name, name), ''), zone = coalesce(:zone, zone),
                          kinds = case when :all then null else coalesce(:kinds::text[], kinds) end,
                          public = coalesce(:open, public)""")
                .param("name", change.name())
                .param("zone", change.zone())
                .param("all", kinds != null && kinds.containsAll(allKinds()))
                .param("kinds", kinds == null ? null : kinds.toArray(String[]::new))
                .param("open", change.open())
                .update();
        return reload();
    }

    /** One at a time, so that an older reading cannot replace a newer. */
    public synchronized ClubProfile reload() {
        remembered = stored();
        return remembered;
    }

    @Scheduled(initialDelay = 1000, fixedDelay = 1000)
    void followOtherNodes() {
        try {
            reload();
        } catch (DataAccessException e) {
            LoggerFactory.getLogger(ClubSettings.class).debug("Left for the next second", e);
        }
    }

    private ClubProfile stored() {
        return jdbc.sql("select name, kinds, zone, public from (select) one left join settings on true")
                .query(this::read)
                .single();
    }

    private ClubProfile read(ResultSet row, int number) throws SQLException {
        Array chosen = row.getArray("kinds");
        List<String> kinds = chosen == null ? allKinds() : List.of((String[]) chosen.getArray());
        return new ClubProfile(
                row.getString("name"),
                allKinds().stream().filter(kinds::contains).toList(),
                given.zone() != null
                        ? given.zone().getId()
                        : Objects.requireNonNullElse(
                                row.getString("zone"), ZoneId.systemDefault().getId()),
                row.getBoolean("public"));
    }

    private static List<String> allKinds() {
        return Kinds.all().stream().map(Rules::kind).toList();
    }
}
