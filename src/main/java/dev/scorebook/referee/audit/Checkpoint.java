package dev.scorebook.referee.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.query.feed.Book;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import java.security.PublicKey;
import java.time.Instant;

/**
 * The whole book at one moment, signed. Whoever keeps it can tell later whether any of those events has gone or changed.
 *
 * @param position that of the last of the {@code size} events
 * @param root the Merkle tree hash of RFC 9162 over their hashes
 */
public record Checkpoint(long size, long position, String root, Instant issuedAt, String key, String signature) {
    static Checkpoint issue(Book.TreeHead head, SigningKey key, Instant now) {
        return Signatures.sign(
                signature -> new Checkpoint(head.size(), head.position(), head.root(), now, key.id(), signature), key);
    }

    /** Checks the signature, and nothing about the book. */
    public static Checkpoint verify(String json, String publicPem) {
        PublicKey key = Signatures.publicKey(publicPem);
        Checkpoint checkpoint =
                Signatures.read(json, Checkpoint.class, Phrase.of("this is not a whole checkpoint", "온전한 체크포인트가 아닙니다"));
        if (!Signatures.isSigned(Json.read(json, ObjectNode.class), key)) {
            throw Refusal.Code.CONFLICT.because(
                    "the signature does not match: the checkpoint was changed, or this is another server's key",
                    "서명이 맞지 않습니다. 체크포인트가 바뀌었거나 다른 서버의 키입니다");
        }
        return checkpoint;
    }
}
