package dev.scorebook.store.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.security.MessageDigest;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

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

    /** @param first the stream's first event */
    public record Checked(StoredEvent first, Optional<Break> broken) {}

    private Chain() {}

    /** @param events all of one stream's, in order */
    public static Optional<Break> firstBreak(Iterable<StoredEvent> events, SigningKey key) {
        return new Check(key, events).firstBreak();
    }

    /** The part of the check that needs no key. */
    public static Optional<Break> firstBadLink(Iterable<StoredEvent> events) {
        return new Check(null, events).firstBreak();
    }

    /**
     * Checks one stream after another.
     *
     * @param events of whole streams, in order
     * @param reader answers whether to go on
     */
    public static void checkEach(Iterator<StoredEvent> events, SigningKey key, Predicate<Checked> reader) {
        for (StoredEvent event = events.hasNext() ? events.next() : null; event != null; ) {
            StoredEvent first = event;
            Check check = new Check(key, List.of());
            while (event != null && event.game().equals(first.game())) {
                check.add(event);
                event = events.hasNext() ? events.next() : null;
            }
            if (!reader.test(new Checked(first, check.firstBreak()))) {
                return;
            }
        }
    }

    /** It keeps no event, so a stream of any size can be checked. */
    static final class Check {
        private final @Nullable SigningKey key;
        private String prev = "";
        private int count;
        private int vouched;
        private @Nullable Break badLink;

        /** @param key null to look at no seals */
        Check(@Nullable SigningKey key, Iterable<StoredEvent> events) {
            this.key = key;
            events.forEach(this::add);
        }

        void add(StoredEvent event) {
            count++;
            if (badLink != null) {
                return;
            }
            if (event.seq() != count) {
                badLink = Break.missing(count);
            } else if (!event.hash().equals(event.computeHash())) {
                badLink = new Break(count, Phrase.of("its content does not match its hash", "내용이 해시와 맞지 않습니다"));
            } else if (!event.prev().equals(prev)) {
                badLink = new Break(count, Phrase.of("it does not follow the event before it", "앞 이벤트와 이어지지 않습니다"));
            }
            prev = event.hash();
            vouched = key == null || isSealed(event, key) ? count : vouched;
        }

        int count() {
            return count;
        }

        /** A good seal vouches for everything before it, so doubt begins just after the last one. */
        Optional<Break> firstBreak() {
            return badLink != null || vouched == count
                    ? Optional.ofNullable(badLink)
                    : Optional.of(new Break(
                            vouched + 1,
                            Phrase.of(
                                    "from here on, no event carries this server's seal",
                                    "여기부터는 이 서버의 봉인이 있는 이벤트가 없습니다")));
        }
    }

    private static boolean isSealed(StoredEvent event, SigningKey key) {
        StoredEvent.Closing closing = event.closing();
        return closing != null
                && closing.seal() != null
                && MessageDigest.isEqual(
                        closing.seal().getBytes(UTF_8), key.seal(event.hash()).getBytes(UTF_8));
    }
}
