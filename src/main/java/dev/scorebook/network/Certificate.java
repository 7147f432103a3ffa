package dev.scorebook.network;

import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.tomcat.util.net.SSLHostConfig;
import org.apache.tomcat.util.net.SSLHostConfigCertificate;
import org.springframework.boot.ssl.pem.PemContent;

/** A domain's key and chain. They are kept in one file, so that no crash can leave one without the other. */
record Certificate(PrivateKey key, List<X509Certificate> chain) {
    private static final String FILE = "certificate.pem";

    /** Empty also if it is damaged, or for another name or from another authority. A new one mends all of those. */
    static Optional<Certificate> in(DataFolder folder, Exposure.Https https) {
        try {
            return folder.read(FILE)
                    .filter(text -> text.startsWith(heading(https)))
                    .map(Certificate::parse);
        } catch (IllegalStateException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    static Certificate save(String pem, DataFolder folder, Exposure.Https https) {
        Certificate certificate = parse(pem);
        folder.write(FILE, heading(https) + pem.strip());
        return certificate;
    }

    private static String heading(Exposure.Https https) {
        return "For " + https.domain() + ", from " + https.authority() + "\n";
    }

    private static Certificate parse(String pem) {
        PemContent content = Objects.requireNonNull(PemContent.of(pem));
        return new Certificate(Objects.requireNonNull(content.getPrivateKey()), content.getCertificates());
    }

    Instant endsAt() {
        return chain.get(0).getNotAfter().toInstant();
    }

    /** With a third of its life left, however long the authority makes that. */
    Instant dueAt() {
        return endsAt().minus(Duration.between(chain.get(0).getNotBefore().toInstant(), endsAt())
                .dividedBy(3));
    }

    SSLHostConfig forTomcat() {
        SSLHostConfig host = new SSLHostConfig();
        SSLHostConfigCertificate own = new SSLHostConfigCertificate(host, SSLHostConfigCertificate.Type.UNDEFINED);
        try {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            store.setKeyEntry("domain", key, new char[0], chain.toArray(X509Certificate[]::new));
            own.setCertificateKeystore(store);
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
        own.setCertificateKeystorePassword("");
        host.addCertificate(own);
        return host;
    }
}
