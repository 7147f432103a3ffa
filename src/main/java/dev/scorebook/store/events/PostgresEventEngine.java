package dev.scorebook.store.events;

import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.DomainEventData;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericTrackedDomainEventMessage;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventsourcing.eventstore.jdbc.EventSchema;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.messaging.MetaData;
import org.axonframework.serialization.SerializedMessage;
import org.axonframework.serialization.SerializedMetaData;
import org.axonframework.serialization.SerializedObject;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.SimpleSerializedObject;
import org.axonframework.spring.jdbc.SpringDataSourceConnectionProvider;
import org.springframework.stereotype.Component;

/** Axon's JDBC storage engine on the {@code events} table. Appends go through {@link GroupCommit}. */
@Component
final class PostgresEventEngine extends JdbcEventStorageEngine {
    private static final int BATCH = 1000;
    private static final EventSchema SCHEMA = EventSchema.builder()
            .eventTable("events")
            .globalIndexColumn("position")
            .aggregateIdentifierColumn("game")
            .timestampColumn("at")
            .build();

    private final GroupCommit writer;
    private final SigningKey key;

    PostgresEventEngine(DataSource pool, GroupCommit writer, SigningKey key) {
        super(JdbcEventStorageEngine.builder()
                .connectionProvider(new SpringDataSourceConnectionProvider(pool))
                .transactionManager(NoTransactionManager.INSTANCE)
                .eventSerializer(StreamTypes.FORMAT.serializer())
                .snapshotSerializer(StreamTypes.FORMAT.serializer())
                .schema(SCHEMA)
                .batchSize(BATCH)
                .finalAggregateBatchPredicate(batch -> batch.size() < BATCH)
                .extendedGapCheckEnabled(false)
                .readEventDataForAggregate((connection, schema, game, first, limit) -> prepare(
                        connection,
                        "select * from events where game = ?::uuid and seq > ? order by seq limit ?",
                        game,
                        first,
                        limit))
                .lastSequenceNumberFor((connection, schema, game) ->
                        prepare(connection, "select max(seq)::bigint - 1 from events where game = ?::uuid", game)));
        this.writer = writer;
        this.key = key;
    }

    @Override
    protected void appendEvents(List<? extends EventMessage<?>> events, Serializer serializer) {
        writer.append(events.stream().map(StoredEvent::of).toList());
    }

    /** Only commands load an aggregate, and none may build on a stream whose record was changed. */
    @Override
    protected Stream<? extends DomainEventData<?>> readEventData(String game, long first) {
        List<Row> rows = super.readEventData(game, 0).map(Row.class::cast).toList();
        Chain.firstBreak(rows.stream().map(Row::event).toList(), key).ifPresent(broken -> {
            throw broken.refusal(rows.get(0).event());
        });
        return rows.stream().skip(first);
    }

    /** Streams are short, so there are no snapshots. */
    @Override
    protected Stream<? extends DomainEventData<?>> readSnapshotData(String game) {
        return Stream.empty();
    }

    @Override
    protected DomainEventData<?> getDomainEventData(ResultSet row) throws SQLException {
        return new Row(EventLog.read(row));
    }

    TrackedEventMessage<?> message(Logged logged) {
        Row row = new Row(logged.event());
        return new GenericTrackedDomainEventMessage<>(
                PostgresEventStore.token(logged.position()),
                row.getType(),
                row.getAggregateIdentifier(),
                row.getSequenceNumber(),
                new SerializedMessage<>(
                        row.getEventIdentifier(), row.getPayload(), row.getMetaData(), getEventSerializer()),
                row::getTimestamp);
    }

    private static PreparedStatement prepare(Connection connection, String sql, Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }

    private record Row(StoredEvent event) implements DomainEventData<Object> {
        @Override
        public String getType() {
            return StreamTypes.of(event)
                    .map(type -> type.aggregate().getSimpleName())
                    .orElse("");
        }

        @Override
        public String getAggregateIdentifier() {
            return event.game().toString();
        }

        @Override
        public long getSequenceNumber() {
            return event.seq() - 1L;
        }

        @Override
        public String getEventIdentifier() {
            return event.hash();
        }

        @Override
        public Instant getTimestamp() {
            return event.time();
        }

        @Override
        public SerializedObject<Object> getMetaData() {
            return new SerializedMetaData<>(MetaData.with(StoredEvent.KEY, event), Object.class);
        }

        @Override
        @SuppressWarnings("unchecked")
        public SerializedObject<Object> getPayload() {
            SerializedObject<?> payload = new SimpleSerializedObject<>(event.data(), String.class, event.type(), null);
            return (SerializedObject<Object>) payload;
        }
    }
}
