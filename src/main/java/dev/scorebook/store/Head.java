package dev.scorebook.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The newest position known to be stored, by this node or any other. Readers of the event store wait on it. */
@Component
public final class Head implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Head.class);

    private final Database database;
    private final Thread listener = new Thread(this::listen, "event-listener");
    private long position;

    Head(Database database) {
        this.database = database;
        listener.setDaemon(true);
        listener.start();
    }

    synchronized void advance(long to) {
        position = Math.max(position, to);
        notifyAll();
    }

    /** Whether anything beyond {@code seen} was announced within the time. */
    synchronized boolean awaitBeyond(long seen, long nanos) throws InterruptedException {
        long deadline = System.nanoTime() + nanos;
        while (position <= seen && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return position > seen;
    }

    private void listen() {
        while (!listener.isInterrupted()) {
            try (Connection connection = database.connect();
                    Statement statement = connection.createStatement()) {
                statement.execute("listen scorebook_events");
                while (!listener.isInterrupted()) {
                    for (PGNotification heard :
                            connection.unwrap(PGConnection.class).getNotifications(500)) {
                        advance(Long.parseLong(heard.getParameter()));
                    }
                }
            } catch (SQLException | NumberFormatException e) {
                // Readers also poll, so a lost notification only makes them late.
                LOG.debug("Listening again in a second", e);
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    @Override
    public void close() {
        listener.interrupt();
    }
}
