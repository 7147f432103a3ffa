package dev.scorebook.store.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Checks that a stream's stored events are the ones that were written. */
public final class Chain {

    /** @param seq the first event that is wrong or missing */
    public record Break(int seq, Phrase cause) {
        static Break missing(int seq) {
            return new Break(seq, Phrase.of("it is missing", "이벤트가 없습니다"));
        }

        /** @param any of the stream's events */
        public Refusal refusal(StoredEvent any) {
            return refusal(StreamTypes.nounOf(any), any.game());
        }

        public Refusal refusal(Phrase noun, UUID stream) {
            return Refusal.Code.CONFLICT.because(
                    "the record of {0} {1} is broken at event {2}: {3}",
                    "{0} {1}의 기록이 {2}번 이벤트에서 깨졌습니다: {3}", noun, stream, seq, cause);
        }
    }

    private Chain() {}

    /** @param events all of one stream's, in order */
    public static Optional<Break> firstBreak(List<StoredEvent> events, SigningKey key) {
        return firstBadLink(events).or(() -> firstUnsealed(events, key));
    }

    /** The part of the check that needs no key. */
    public static Optional<Break> firstBadLink(List<StoredEvent> events) {
        String prev = "";
        for (int seq = 1; seq <= events.size(); seq++) {
            StoredEvent event = events.get(seq - 1);
            if (event.seq() != seq) {
                return Optional.of(Break.missing(seq));
            }
            if (!event.hash().equals(event.computeHash())) {
                return Optional.of(new Break(seq, Phrase.of("its content does not match its hash", "내용이 해시와 맞지 않습니다")));
            }
            if (!event.prev().equals(prev)) {
                return Optional.of(
                        new Break(seq, Phrase.of("it does not follow the event before it", "앞 이벤트와 이어지지 않습니다")));
            }
            prev = event.hash();
        }
        return Optional.empty();
    }

    /** A good seal vouches for everything before it, so doubt begins just after the last one. */
    private static Optional<Break> firstUnsealed(List<StoredEvent> events, SigningKey key) {
        int vouched = events.size();
        while (vouched > 0 && !isSealed(events.get(vouched - 1), key)) {
            vouched--;
        }
        return vouched == events.size()
                ? Optional.empty()
                : Optional.of(new Break(
                        vouched + 1,
                        Phrase.of(
                                "from here on, no event carries this server's seal", "여기부터는 이 서버의 봉인이 있는 이벤트가 없습니다")));
    }

    private static boolean isSealed(StoredEvent event, SigningKey key) {
        StoredEvent.Closing closing = event.closing();
        return closing != null
                && closing.seal() != null
                && MessageDigest.isEqual(
                        closing.seal().getBytes(UTF_8), key.seal(event.hash()).getBytes(UTF_8));
    }
}
