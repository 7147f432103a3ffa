package dev.scorebook.referee.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.BadJson;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import dev.scorebook.store.Pem;
import dev.scorebook.store.SigningKey;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.function.Function;

/** Ed25519, in base64, over the RFC 8785 form of a document's other fields. Receipts and checkpoints are signed alike. */
final class Signatures {
    private static final String FIELD = "signature";

    private Signatures() {}

    /** @param document makes the record around a signature */
    static <T> T sign(Function<String, T> document, SigningKey key) {
        return document.apply(key.sign(signedText(Json.mapper().valueToTree(document.apply("")))));
    }

    static boolean isSigned(ObjectNode document, PublicKey key) {
        try {
            Signature check = Signature.getInstance(SigningKey.ALGORITHM);
            check.initVerify(key);
            check.update(signedText(document).getBytes(UTF_8));
            return check.verify(Base64.getDecoder().decode(document.path(FIELD).asText()));
        } catch (GeneralSecurityException | IllegalArgumentException malformed) {
            return false;
        }
    }

    /**
     * Fields that this build does not know are passed over here, and signed all the same.
     *
     * @param notOne what to say of a text that lacks a field
     */
    static <T> T read(String json, Class<T> type, Phrase notOne) {
        try {
            T document = Json.mapper()
                    .readerFor(type)
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .with(
                            DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                            DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                    .readValue(json);
            if (document == null) {
                throw new Refusal(Refusal.Code.BAD_REQUEST, notOne);
            }
            return document;
        } catch (JsonProcessingException e) {
            throw BadJson.explain(e).at(notOne);
        }
    }

    static PublicKey publicKey(String pem) {
        try {
            return KeyFactory.getInstance(SigningKey.ALGORITHM).generatePublic(new X509EncodedKeySpec(Pem.read(pem)));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw Refusal.badRequest(
                    "the key is not an Ed25519 public key in PEM form; \"scorebook key\" prints a server's",
                    "키가 PEM 형식의 Ed25519 공개 키가 아닙니다. 서버의 키는 \"scorebook key\"로 볼 수 있습니다");
        }
    }

    private static String signedText(ObjectNode document) {
        return Json.canonical(document.deepCopy().without(FIELD).toString());
    }
}
