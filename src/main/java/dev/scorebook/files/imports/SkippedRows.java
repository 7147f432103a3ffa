package dev.scorebook.files.imports;

import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.store.Digests;
import dev.scorebook.store.SigningKey;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Remembers which stored game a row was said to be, so that next week's sheet does not ask again. */
@Component
record SkippedRows(JdbcClient jdbc, SigningKey key, Clock clock) {
    private static final int BATCH = 2000;

    /** @param same false where the row has changed since */
    record Known(ScoreFile.Game row, UUID game, boolean same) {}

    private record Answer(String digest, UUID game, Plan.Why why) {}

    void remember(List<Plan.Alike> skipped, ImportOptions options) {
        for (List<Plan.Alike> some : FileDay.batches(skipped, BATCH)) {
            jdbc.sql("""
                    insert into skipped_rows select distinct on (id, digest) *
                    from unnest(?::uuid[], ?::text[], ?::uuid[], ?::text[]) said(id, digest, game, why)
                    on conflict (id, digest) do update set game = excluded.game, why = excluded.why""")
                    .params(
                            some.stream()
                                    .map(one -> id(one.row(), one.owner(), options))
                                    .toArray(UUID[]::new),
                            some.stream().map(one -> one.row().digest()).toArray(String[]::new),
                            some.stream().map(one -> one.stored().game()).toArray(UUID[]::new),
                            some.stream().map(one -> one.why().name()).toArray(String[]::new))
                    .update();
        }
    }

    /** An answer lasts until its game is void. */
    List<Known> among(List<FileDay> days, RowOwners owners, ImportOptions options) {
        List<Known> known = new ArrayList<>();
        if (!jdbc.sql("select exists (table skipped_rows)").query(Boolean.class).single()) {
            return known;
        }
        for (List<FileDay> some : FileDay.batches(days, BATCH)) {
            IdentityHashMap<ScoreFile.Game, List<UUID>> ids = new IdentityHashMap<>();
            some.forEach(day -> day.rows()
                    .forEach(row -> ids.put(
                            row,
                            Stream.concat(
                                            owners.ids(day.player()).stream().map(owner -> id(row, owner, options)),
                                            Stream.of(id(row, null, options)))
                                    .toList())));
            Map<UUID, List<Answer>> answers =
                    answers(ids.values().stream().flatMap(List::stream).toArray(UUID[]::new));
            Function<ScoreFile.Game, Stream<Answer>> of = row -> ids.getOrDefault(row, List.of()).stream()
                    .flatMap(id -> answers.getOrDefault(id, List.of()).stream());
            some.forEach(day -> recognise(day, of, options, known));
        }
        return known;
    }

    /**
     * A changed row corrects its game. But last week's scores under a new date or name were a slip of the sheet, and when
     * all of them have changed, these are the real ones.
     */
    private static void recognise(
            FileDay day, Function<ScoreFile.Game, Stream<Answer>> answers, ImportOptions options, List<Known> known) {
        List<ScoreFile.Game> changed = new ArrayList<>();
        for (ScoreFile.Game row : day.rows()) {
            answers.apply(row)
                    .filter(answer -> answer.digest().equals(row.digest()))
                    .findFirst()
                    .ifPresentOrElse(answer -> known.add(new Known(row, answer.game(), true)), () -> changed.add(row));
        }
        boolean someStand = changed.size() < day.rows().size();
        for (ScoreFile.Game row : options.asNew() ? List.<ScoreFile.Game>of() : changed) {
            answers.apply(row)
                    .filter(answer -> someStand || answer.why() == Plan.Why.LIVE || answer.why() == Plan.Why.GROUP)
                    .findFirst()
                    .ifPresent(answer -> known.add(new Known(row, answer.game(), false)));
        }
    }

    private Map<UUID, List<Answer>> answers(UUID[] ids) {
        Map<UUID, List<Answer>> answers = new HashMap<>();
        jdbc.sql("""
                select * from skipped_rows s where id = any(?)
                and not exists (select from events e where e.game = s.game and e.type = 'GameVoided')""").param(ids).query(row -> {
            answers.computeIfAbsent(row.getObject("id", UUID.class), none -> new ArrayList<>())
                    .add(new Answer(
                            row.getString("digest"),
                            row.getObject("game", UUID.class),
                            Plan.Why.valueOf(row.getString("why"))));
        });
        return answers;
    }

    /** @param owner null to go by the name, of which only a keyed hash is kept, since it may be erased one day */
    private UUID id(ScoreFile.Game row, @Nullable UUID owner, ImportOptions options) {
        return StoredRows.id(
                options,
                owner != null
                        ? owner
                        : Digests.id(key.seal("skipped row\n"
                                + Objects.requireNonNull(row.player()).key())),
                LocalDate.ofInstant(Objects.requireNonNull(row.playedAt()), clock.getZone()),
                row.place());
    }
}
