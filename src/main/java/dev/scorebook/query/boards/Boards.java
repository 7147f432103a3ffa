package dev.scorebook.query.boards;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.query.formulas.Formula;
import dev.scorebook.query.ratings.Pool;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Wording;
import dev.scorebook.store.Sql;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which leaderboards there are: each kind's own, its ratings, and then those that referees have made. */
@Component
public final class Boards {

    private static final Stat RATING = Stat.average("rating", Phrase.of("Rating", "레이팅"), "rating", "games");

    public record Entry(Rules rules, Board board, boolean builtIn, Recipe recipe) {
        public Entry(Rules rules, Board board, boolean builtIn) {
            this(rules, board, builtIn, Recipe.NONE);
        }

        /** Ratings depend on the order of games, so they are no formula over tallies, whatever their stat says. */
        public boolean isRating() {
            return board.stat().equals(RATING);
        }

        public Listing listing(Language language) {
            return new Listing(
                    board.id(),
                    board.title().in(language),
                    rules.kind(),
                    board.stat().name(),
                    board.descending() ? "desc" : "asc",
                    board.minGames(),
                    builtIn,
                    board.scores().handicapped,
                    board.stat().formula() == Stat.Formula.RATE,
                    textOf(recipe.formula()),
                    textOf(recipe.where()),
                    recipe.last() == null ? null : recipe.last().games());
        }
    }

    public record Listing(
            String id,
            String title,
            String kind,
            String stat,
            String order,
            int minGames,
            boolean builtIn,
            boolean needsHandicap,
            boolean rate,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String formula,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String where,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer last) {
        @JsonIgnore
        public boolean isRating() {
            return builtIn && stat.equals(RATING.name());
        }
    }

    private final JdbcClient jdbc;

    Boards(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Entry> all() {
        List<Entry> made = jdbc.sql("select * from boards order by id")
                .query((row, number) -> new NewBoard(
                                row.getString("id"),
                                row.getString("title"),
                                row.getString("kind"),
                                row.getString("stat"),
                                row.getString("formula"),
                                row.getString("condition"),
                                row.getObject("last_games", Integer.class),
                                row.getBoolean("descending") ? "desc" : "asc",
                                row.getInt("min_games"))
                        .entry())
                .list();
        // A board that was made before there were ratings keeps its id.
        Stream<Entry> listed = builtIn()
                .filter(entry -> made.stream()
                        .noneMatch(own -> own.board().id().equals(entry.board().id())));
        return Stream.concat(listed, made.stream()).toList();
    }

    /** Whether or not another board has its id. */
    public static Entry ratingsOf(Rules rules) {
        return new Entry(
                rules,
                new Board(rules.kind() + "-rating", Phrase.of("{0}: rating", "{0} 레이팅", rules.title()), RATING, 1),
                true);
    }

    public Entry get(String id) {
        return builtIn()
                .filter(entry -> !entry.isRating() && entry.board().id().equals(id))
                .findFirst()
                .or(() -> all().stream()
                        .filter(entry -> entry.board().id().equals(id))
                        .findFirst())
                .orElseThrow(() -> Refusal.Code.NOT_FOUND.because(
                        "there is no leaderboard {0} (there are: {1})",
                        "순위표 {0}은(는) 없습니다 (가능한 순위표: {1})",
                        Phrase.quote(id),
                        all().stream().map(entry -> entry.board().id()).collect(Collectors.joining(", "))));
    }

    /** The board that {@link #add} would make. */
    Entry rehearse(NewBoard wanted) {
        Entry entry = wanted.entry();
        String id = entry.board().id();
        if (all().stream().anyMatch(other -> other.board().id().equals(id))) {
            throw taken(id);
        }
        return entry;
    }

    Entry add(NewBoard wanted) {
        Entry entry = rehearse(wanted);
        Board board = entry.board();
        Sql insert = Sql.of(
                "insert into boards values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing",
                board.id(),
                entry.rules().kind(),
                wanted.stat(),
                board.descending(),
                board.minGames(),
                wanted.shownTitle(),
                wanted.formula(),
                textOf(entry.recipe().where()),
                wanted.last());
        if (insert.on(jdbc).update() == 0) {
            throw taken(board.id());
        }
        return entry;
    }

    private static Refusal taken(String id) {
        return Refusal.Code.CONFLICT
                .because("there is already a leaderboard {0}", "순위표 {0}은(는) 이미 있습니다", id)
                .about("id");
    }

    void remove(String id) {
        if (get(id).builtIn()) {
            throw Refusal.Code.CONFLICT.because("{0} is built in, and stays", "{0}은(는) 기본 순위표라 지울 수 없습니다", id);
        }
        jdbc.sql("delete from boards where id = ?").param(id).update();
    }

    static int minGames(@Nullable Integer asked, int usual) {
        if (asked != null && asked < 0) {
            throw Refusal.badRequest("{0} cannot be negative", "{0}은(는) 0 이상이어야 합니다", Wording.field("minGames"))
                    .about("minGames");
        }
        return Objects.requireNonNullElse(asked, usual);
    }

    private static Stream<Entry> builtIn() {
        return Kinds.all().stream()
                .flatMap(rules -> Stream.concat(
                        rules.boards().stream().map(board -> new Entry(rules, board, true)),
                        Stream.of(rules).filter(Pool::isRated).map(Boards::ratingsOf)));
    }

    private static @Nullable String textOf(@Nullable Formula formula) {
        return formula == null ? null : formula.text();
    }
}
