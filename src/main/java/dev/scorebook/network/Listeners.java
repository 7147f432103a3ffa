package dev.scorebook.network;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SocketChannel;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.Service;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioEndpoint;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.CompressionConnectorCustomizer;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/** Opens and closes further ports of the running Tomcat. They have the first one's limits, and share its threads. */
@Component
final class Listeners implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    static final class CannotListen extends Exception {
        private static final long serialVersionUID = 1L;

        CannotListen(RuntimeException failure) {
            super(NestedExceptionUtils.getMostSpecificCause(failure).getMessage(), failure);
        }
    }

    private @Nullable TomcatServletWebServerFactory tomcat;
    private @Nullable Connector first;

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        tomcat = factory;
        factory.addConnectorCustomizers(connector -> first = Objects.requireNonNullElse(first, connector));
    }

    /** The one that {@code --port} names. */
    Connector first() {
        return Objects.requireNonNull(first);
    }

    InetAddress address() {
        return ((Http11NioProtocol) first().getProtocolHandler()).getAddress();
    }

    Connector open(InetAddress address, int port, Consumer<Connector> more) throws CannotListen {
        Http11NioProtocol protocol = new Http11NioProtocol(new Endpoint());
        Connector connector = new Connector(protocol) {
            /** The streams that its closing cuts off still need the service, to end in good order. */
            @Override
            public void setService(@Nullable Service service) {
                if (service != null) {
                    super.setService(service);
                }
            }
        };
        TomcatServletWebServerFactory factory = Objects.requireNonNull(tomcat);
        factory.getConnectorCustomizers().forEach(customizer -> customizer.customize(connector));
        new CompressionConnectorCustomizer(factory.getCompression()).customize(connector);
        protocol.setExecutor(first().getProtocolHandler().getExecutor());
        protocol.setAddress(address);
        connector.setPort(port);
        connector.setThrowOnFailure(true);
        more.accept(connector);
        try {
            first().getService().addConnector(connector);
            return connector;
        } catch (IllegalArgumentException e) {
            close(connector);
            throw new CannotListen(e);
        }
    }

    /** Its open connections end too. */
    void close(Connector connector) {
        first().getService().removeConnector(connector);
        try {
            connector.destroy();
        } catch (LifecycleException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * To stop, Tomcat wakes the thread that accepts by connecting to the port, at an address that may be another
     * machine's by now. This wakes it by closing the socket.
     */
    private static final class Endpoint extends NioEndpoint {
        @Override
        protected void unlockAccept() {
            try {
                doCloseServerSocket();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        protected SocketChannel serverSocketAccept() throws Exception {
            try {
                return super.serverSocketAccept();
            } catch (ClosedChannelException woken) {
                // It stands for the connection that Tomcat expects, and throws away.
                return SocketChannel.open();
            }
        }
    }
}
