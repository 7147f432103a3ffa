package dev.scorebook.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Many open streams, read by one thread. */
final class Audience implements AutoCloseable {
    private static final Pattern EVENT = Pattern.compile("\nid:(\\d+)\n");

    private record Viewer(int game, StringBuilder unread) {}

    private final Selector selector = Selector.open();
    private final List<SocketChannel> channels = new ArrayList<>();
    private final AtomicInteger seen = new AtomicInteger();

    /** @param heard is given a game's place in the list, and a version */
    Audience(int port, String token, List<String> games, BiConsumer<Integer, Integer> heard) throws IOException {
        for (String game : games) {
            SocketChannel channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            channel.write(UTF_8.encode("GET /api/v1/games/" + game
                    + "/stream HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token + "\r\n\r\n"));
            channel.configureBlocking(false)
                    .register(selector, SelectionKey.OP_READ, new Viewer(channels.size(), new StringBuilder()));
            channels.add(channel);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
        }
        new Thread(() -> listen(heard), "audience").start();
    }

    int seen() {
        return seen.get();
    }

    private void listen(BiConsumer<Integer, Integer> heard) {
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        try {
            while (selector.isOpen()) {
                selector.select();
                for (SelectionKey ready : selector.selectedKeys()) {
                    Viewer viewer = (Viewer) ready.attachment();
                    ((SocketChannel) ready.channel()).read(buffer.clear());
                    viewer.unread().append(US_ASCII.decode(buffer.flip()));
                    int whole = viewer.unread().lastIndexOf("\n\n") + 1;
                    for (Matcher event = EVENT.matcher(viewer.unread()).region(0, whole); event.find(); ) {
                        seen.incrementAndGet();
                        heard.accept(viewer.game(), Integer.parseInt(event.group(1)));
                    }
                    viewer.unread().delete(0, whole);
                }
                selector.selectedKeys().clear();
            }
        } catch (ClosedSelectorException | ClosedChannelException closed) {
            // The round is over.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        selector.close();
        for (SocketChannel channel : channels) {
            // A reset, which the server notices at its next write.
            channel.setOption(StandardSocketOptions.SO_LINGER, 0).close();
        }
    }
}
