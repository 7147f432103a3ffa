package dev.scorebook.network;

import dev.scorebook.rules.Phrase;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.URI;
import java.security.KeyPair;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.shredzone.acme4j.AccountBuilder;
import org.shredzone.acme4j.Authorization;
import org.shredzone.acme4j.Order;
import org.shredzone.acme4j.Problem;
import org.shredzone.acme4j.Session;
import org.shredzone.acme4j.Status;
import org.shredzone.acme4j.challenge.Http01Challenge;
import org.shredzone.acme4j.exception.AcmeException;
import org.shredzone.acme4j.exception.AcmeLazyLoadingException;
import org.shredzone.acme4j.exception.AcmeNetworkException;
import org.shredzone.acme4j.exception.AcmeProtocolException;
import org.shredzone.acme4j.exception.AcmeRateLimitedException;
import org.shredzone.acme4j.exception.AcmeServerException;
import org.shredzone.acme4j.util.KeyPairUtils;
import org.springframework.core.NestedExceptionUtils;

/**
 * Asks an ACME server for a certificate. No other class names the library, so it is loaded only when one is due.
 *
 * @param proofs what the plain port is to answer meanwhile, by token
 */
record Authority(Exposure.Https https, DataFolder folder, Map<String, String> proofs) {
    private static final String ACCOUNT_FILE = "acme-account.key";
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int KEY_BITS = 2048;

    /** A new key and its chain, in PEM. */
    String issue() throws NotIssued, InterruptedException {
        try {
            // An account is found again by its key.
            Order order = new AccountBuilder()
                    .agreeToTermsOfService()
                    .useKeyPair(accountKey())
                    .createLogin(new Session(https.authority()))
                    .newOrder()
                    .domain(https.domain())
                    .create();
            for (Authorization authorization : order.getAuthorizations()) {
                if (authorization.getStatus() != Status.VALID) {
                    prove(authorization);
                }
            }
            order.waitUntilReady(PATIENCE);
            KeyPair key = KeyPairUtils.createKeyPair(KEY_BITS);
            order.execute(key);
            if (order.waitForCompletion(PATIENCE) != Status.VALID) {
                throw refused(order.getError());
            }
            StringWriter pem = new StringWriter();
            pem.write(pemOf(key));
            order.getCertificate().writeCertificate(pem);
            return pem.toString();
        } catch (AcmeLazyLoadingException e) {
            throw explained(e.getCause() instanceof AcmeException cause ? cause : e);
        } catch (AcmeException | AcmeProtocolException | IOException e) {
            throw explained(e);
        } finally {
            proofs.clear();
        }
    }

    private void prove(Authorization authorization) throws AcmeException, NotIssued, InterruptedException {
        Http01Challenge challenge = authorization
                .findChallenge(Http01Challenge.class)
                .orElseThrow(() -> new AcmeException("it offers no check over HTTP"));
        proofs.put(challenge.getToken(), challenge.getAuthorization());
        challenge.trigger();
        if (challenge.waitForCompletion(PATIENCE) != Status.VALID) {
            throw refused(challenge.getError());
        }
    }

    /** A damaged one is replaced, since an account holds nothing that a new one lacks. */
    private KeyPair accountKey() throws IOException {
        try {
            return KeyPairUtils.readKeyPair(
                    new StringReader(folder.read(ACCOUNT_FILE).orElse("")));
        } catch (IOException | RuntimeException noneThere) {
            KeyPair key = KeyPairUtils.createKeyPair(KEY_BITS);
            folder.write(ACCOUNT_FILE, pemOf(key).strip());
            return key;
        }
    }

    private static String pemOf(KeyPair key) throws IOException {
        StringWriter pem = new StringWriter();
        KeyPairUtils.writeKeyPair(key, pem);
        return pem.toString();
    }

    private NotIssued explained(Exception failure) {
        if (failure instanceof AcmeRateLimitedException limited) {
            return new NotIssued(
                    why(limited.getProblem()), limited.getRetryAfter().orElse(Instant.EPOCH));
        }
        if (failure instanceof AcmeServerException refusal) {
            return new NotIssued(why(refusal.getProblem()));
        }
        String cause =
                printable(NestedExceptionUtils.getMostSpecificCause(failure).toString());
        return new NotIssued(
                failure instanceof AcmeNetworkException
                        ? Phrase.of(
                                "the authority at {0} cannot be reached. Check this machine's connection and its clock ({1})",
                                "인증 기관({0})에 연결할 수 없습니다. 이 컴퓨터의 인터넷 연결과 시계를 확인하세요 ({1})", https.authority(), cause)
                        : Phrase.of(
                                "the authority at {0} gave no usable answer ({1})",
                                "인증 기관({0})이 올바르게 응답하지 않았습니다 ({1})", https.authority(), cause));
    }

    private NotIssued refused(Optional<Problem> problem) {
        return problem.map(this::why)
                .map(NotIssued::new)
                .orElseGet(() -> explained(new AcmeException("refused, with no reason")));
    }

    private Phrase why(Problem problem) {
        return Phrase.of(
                "{0} (the authority says: {1})",
                "{0} (인증 기관의 답: {1})", advice(problem.getType(), https.domain()), printable(problem.toString()));
    }

    /** By the types of RFC 8555, section 6.7. */
    private static Phrase advice(URI type, String domain) {
        return switch (type.toString().replace("urn:ietf:params:acme:error:", "")) {
            case "dns" ->
                Phrase.of(
                        "{0} points nowhere. Where the name is registered, give it an A record with this machine's public address",
                        "{0} 도메인에 연결된 주소가 없습니다. 도메인을 등록한 곳에서 이 컴퓨터의 공인 주소로 A 레코드를 만드세요", domain);
            case "connection" ->
                Phrase.of(
                        "nothing answers on port 80 of {0}. Check that the name points to this machine, and open ports 80 and 443 in its firewall and router",
                        "{0}의 80번 포트가 응답하지 않습니다. 도메인이 이 컴퓨터를 가리키는지 확인하고, 방화벽과 공유기에서 80번과 443번 포트를 여세요", domain);
            case "unauthorized", "incorrectResponse", "tls" ->
                Phrase.of(
                        "another server answers for {0}. Point its A record, and any AAAA record, to this machine",
                        "{0}에서 다른 서버가 응답합니다. A 레코드와 AAAA 레코드가 이 컴퓨터를 가리키게 하세요", domain);
            case "caa" ->
                Phrase.of(
                        "a CAA record of {0} forbids this authority to issue for it",
                        "{0}의 CAA 레코드가 이 인증 기관의 발급을 막고 있습니다", domain);
            case "rejectedIdentifier", "unsupportedIdentifier" ->
                Phrase.of(
                        "the authority does not issue for {0}. Use a name that you have registered",
                        "인증 기관이 {0}에는 발급하지 않습니다. 직접 등록한 도메인을 쓰세요", domain);
            case "rateLimited" ->
                Phrase.of("the authority has been asked too often, and wants a pause", "요청이 너무 잦아 인증 기관이 잠시 받지 않습니다");
            default -> Phrase.of("the authority refused {0}", "인증 기관이 {0}에 대한 요청을 거절했습니다", domain);
        };
    }

    /** It can quote whatever server the name points to, and goes to a terminal. */
    private static String printable(String said) {
        return said.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
    }
}
