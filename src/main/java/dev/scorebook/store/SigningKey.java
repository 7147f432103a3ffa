package dev.scorebook.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Refusal;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.EdECPrivateKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The server's Ed25519 key. It signs receipts, and the key that seals events is derived from it. */
public final class SigningKey {
    public static final String ALGORITHM = "Ed25519";
    /** Its name in the data folder. */
    public static final String FILE = "signing.key";

    private static final String HMAC = "HmacSHA256";

    private final KeyPair pair;
    private final String id;
    private final byte[] sealKey;

    private SigningKey(KeyPair pair, byte[] seed) {
        this.pair = pair;
        this.id = HexFormat.of().formatHex(Digests.sha256(pair.getPublic().getEncoded()), 0, 4);
        this.sealKey = hmac(seed, "scorebook seal 1");
    }

    /** A new private key, as the PKCS #8 PEM that {@code openssl genpkey -algorithm ed25519} also writes. */
    public static String generatePem() {
        try {
            return Pem.write(
                    "PRIVATE KEY",
                    KeyPairGenerator.getInstance(ALGORITHM)
                            .generateKeyPair()
                            .getPrivate()
                            .getEncoded());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** @param source where the text came from, for the message if it is no key */
    public static SigningKey fromPem(String pem, String source) {
        try {
            PrivateKey key = KeyFactory.getInstance(ALGORITHM).generatePrivate(new PKCS8EncodedKeySpec(Pem.read(pem)));
            byte[] seed = ((EdECPrivateKey) key).getBytes().orElseThrow();
            KeyPairGenerator generator = KeyPairGenerator.getInstance(ALGORITHM);
            generator.initialize(NamedParameterSpec.ED25519, new GivenSeed(seed));
            KeyPair pair = generator.generateKeyPair();
            if (!Arrays.equals(
                    seed, ((EdECPrivateKey) pair.getPrivate()).getBytes().orElseThrow())) {
                throw new IllegalStateException("this JDK does not derive a key pair from its seed alone");
            }
            return new SigningKey(pair, seed);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw Refusal.badRequest(
                    "{0} is not an Ed25519 private key in PEM form", "{0}은(는) PEM 형식의 Ed25519 개인 키가 아닙니다", source);
        }
    }

    public String id() {
        return id;
    }

    public String publicPem() {
        return Pem.write("PUBLIC KEY", pair.getPublic().getEncoded());
    }

    /** For a backup. */
    public String privatePem() {
        return Pem.write("PRIVATE KEY", pair.getPrivate().getEncoded());
    }

    /** Whoever can write to the database can recompute a hash, but not this. */
    public String seal(String hash) {
        return HexFormat.of().formatHex(hmac(sealKey, hash));
    }

    /** The signature in base64. */
    public String sign(String text) {
        try {
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initSign(pair.getPrivate());
            signature.update(text.getBytes(UTF_8));
            return Base64.getEncoder().encodeToString(signature.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] hmac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The JDK has no call from a private key to its public one, but it will generate the pair from a given seed. */
    private static final class GivenSeed extends SecureRandom {
        private static final long serialVersionUID = 1L;
        private final byte[] seed;

        GivenSeed(byte[] seed) {
            this.seed = seed;
        }

        @Override
        public void nextBytes(byte[] bytes) {
            System.arraycopy(seed, 0, bytes, 0, bytes.length);
        }
    }
}
