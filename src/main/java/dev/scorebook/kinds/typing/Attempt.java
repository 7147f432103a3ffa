package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Call;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line as it is being typed.
 *
 * @param startMs null until the first input of a line that starts the clock itself
 * @param settled the last input that stayed long enough to count
 * @param latest the last input of all, which counts unless the next one comes at once
 * @param slips the places in the target where a wrong key was typed and taken back. It is never changed
 * @param timings summed by key, so that a line holds no more however long it is typed at
 */
record Attempt(
        String target,
        @Nullable Long startMs,
        Call.Input settled,
        Call.Input latest,
        int erased,
        boolean pasted,
        BitSet slips,
        Map<Integer, KeyCount> timings) {

    /** Phone keyboards delete and put back a syllable for one key press, this quickly. */
    private static final int FLICKER_MS = 10;

    private static final int MOST_KEYS_AT_ONCE = 15;

    /** Any longer is a break, and says nothing about the key that ends it. */
    private static final int LONGEST_REACH_MS = 3000;

    /** What one value did to the one before it: from {@code at}, some keys went and others came. */
    private record Change(int at, int removed, int added) {
        static Change between(int[] before, int[] after) {
            int shorter = Math.min(before.length, after.length);
            int head = 0;
            while (head < shorter && before[head] == after[head]) {
                head++;
            }
            int tail = 0;
            while (head + tail < shorter && before[before.length - 1 - tail] == after[after.length - 1 - tail]) {
                tail++;
            }
            return new Change(head, before.length - head - tail, after.length - head - tail);
        }
    }

    static Attempt at(String target, @Nullable Long startMs) {
        Call.Input empty = new Call.Input(Objects.requireNonNullElse(startMs, 0L), "", false, false);
        return new Attempt(target, startMs, empty, empty, 0, false, new BitSet(), Map.of());
    }

    Attempt with(Call.Input input) {
        Attempt before = input.ms() - latest.ms() > FLICKER_MS ? settle() : this;
        boolean paste = input.paste() || (addsTooMuch(latest, input) && addsTooMuch(before.settled, input));
        Attempt after = new Attempt(
                target,
                Objects.requireNonNullElse(startMs, input.ms()),
                before.settled,
                input,
                before.erased,
                pasted || paste,
                before.slips,
                before.timings);
        return input.submit() ? after.settle() : after;
    }

    /** Counts the latest input. */
    Attempt settle() {
        int[] due = Keys.of(target);
        int[] before = Keys.of(settled.value());
        int[] after = Keys.of(latest.value());
        Change change = Change.between(before, after);
        int firstWrong = Arrays.mismatch(due, before);
        boolean slipTakenBack =
                firstWrong >= change.at() && firstWrong < Math.min(due.length, change.at() + change.removed());
        Map<Integer, KeyCount> timed = timings;
        long reachMs = latest.ms() - settled.ms();
        // A terminal passes on a whole syllable at once, so its keys share the time. A line's first key includes
        // reading.
        if (change.removed() == 0 && change.at() > 0 && reachMs <= LONGEST_REACH_MS) {
            Map<Integer, KeyCount> more = new HashMap<>(timings);
            for (int key = change.at();
                    key < Math.min(due.length, change.at() + change.added()) && due[key] == after[key];
                    key++) {
                more.merge(due[key], new KeyCount(0, 0, 1, reachMs / change.added()), KeyCount::plus);
            }
            timed = Map.copyOf(more);
        }
        return new Attempt(
                target,
                startMs,
                latest,
                latest,
                erased + change.removed(),
                pasted,
                slipTakenBack ? slipsWith(firstWrong) : slips,
                timed);
    }

    Counts counts(Alignment alignment, long endMs) {
        int longer = Math.max(alignment.reached(), Keys.of(latest.value()).length);
        return new Counts(
                longer - alignment.errors(), alignment.errors(), erased, startMs == null ? 0 : endMs - startMs);
    }

    /** Each key of the target, missed if it was ever got wrong, and the times of those that were typed. */
    List<KeyCount.Note> notes(Alignment alignment) {
        int[] due = Keys.of(target);
        BitSet missed = (BitSet) alignment.missed().clone();
        missed.or(slips);
        Stream<KeyCount.Note> asked = IntStream.range(0, due.length)
                .mapToObj(place -> new KeyCount.Note(due[place], new KeyCount(1, missed.get(place) ? 1 : 0, 0, 0)));
        return Stream.concat(
                        asked, timings.entrySet().stream().map(key -> new KeyCount.Note(key.getKey(), key.getValue())))
                .toList();
    }

    private BitSet slipsWith(int place) {
        BitSet more = (BitSet) slips.clone();
        more.set(place);
        return more;
    }

    private static boolean addsTooMuch(Call.Input before, Call.Input after) {
        return Change.between(Keys.of(before.value()), Keys.of(after.value())).added() > MOST_KEYS_AT_ONCE;
    }
}
