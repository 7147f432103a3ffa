package dev.scorebook.soak;

import static org.awaitility.Awaitility.await;

import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.SigningKey;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** Two server processes on a PostgreSQL with a standby, started at the same moment on an empty store. */
final class Cluster implements AutoCloseable {
    static final String TOKEN = "the-first-admins-token";

    final DataFolder folder = DataFolder.temporary();
    final Replicas postgres = new Replicas(folder);
    final DataSource database = new DriverManagerDataSource(
            postgres.url() + "&targetServerType=primary&hostRecheckSeconds=0&currentSchema=scorebook_store");
    final JdbcClient jdbc = JdbcClient.create(database);
    final List<Node> nodes;

    Cluster() {
        Map<String, String> settings = Map.of(
                "SCOREBOOK_DB",
                postgres.url(),
                "SCOREBOOK_SIGNING_KEY",
                SigningKey.generatePem(),
                "SCOREBOOK_ADMIN_TOKEN",
                TOKEN,
                // Quicker to start, which is most of what a node does here.
                "JDK_JAVA_OPTIONS",
                "-XX:TieredStopAtLevel=1");
        nodes = Stream.of("one", "two")
                .map(name -> new Node(new DataFolder(folder.resolve(name)), settings).launch())
                .toList();
        nodes.forEach(Node::awaitReady);
    }

    Wire wire(Node node) {
        return new Wire(node.port, TOKEN);
    }

    /** One request, which has to be answered within the time. */
    Wire.Answer ask(Node node, int seconds, Function<Wire, Wire.Answer> request) {
        try (Wire wire = wire(node).within(Duration.ofSeconds(seconds))) {
            return request.apply(wire);
        }
    }

    Node otherThan(Node node) {
        return nodes.get(1 - nodes.indexOf(node));
    }

    /** The node that holds the projections' token. */
    Node projecting() {
        return await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> {
                            List<String> owners = jdbc.sql("select owner from scorebook_standings.tokens")
                                    .query(String.class)
                                    .list();
                            return nodes.stream()
                                    .filter(node -> owners.contains(
                                            node.folder.read("node.id").orElseThrow()))
                                    .findFirst();
                        },
                        Optional::isPresent)
                .orElseThrow();
    }

    @Override
    public void close() {
        nodes.forEach(Node::kill);
        postgres.close();
        FileSystemUtils.deleteRecursively(folder.path().toFile());
    }
}
