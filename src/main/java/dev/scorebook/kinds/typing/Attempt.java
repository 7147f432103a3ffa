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
        Spelling spelling,
        String target,
        @Nullable Long startMs,
        Call.Input settled,
        Call.Input latest,
        int erased,
        boolean pasted,
        BitSet slips,
        Map<Integer, KeyCount> timings) {

    /** Phone keyboards delete and put back a syllable for one key press, this quickly. */
    static final int FLICKER_MS = 10;

    private static final int MOST_KEYS_AT_ONCE = 15;

    /** Any longer is a break, and says nothing about the key that ends it. */
    private static final int LONGEST_REACH_MS = 3000;

    /** Pairs of keys for one erasure, so that no line, however long and wrong, makes a game slow to read. */
    private static final int MOST_COMPARED = 30_000;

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

    static Attempt at(Spelling spelling, String target, @Nullable Long startMs) {
        Call.Input empty = new Call.Input(Objects.requireNonNullElse(startMs, 0L), "", false, false);
        return new Attempt(spelling, target, startMs, empty, empty, 0, false, new BitSet(), Map.of());
    }

    Attempt with(Call.Input input) {
        Attempt before = input.ms() - latest.ms() > FLICKER_MS ? settle() : this;
        boolean paste = input.paste() || (addsTooMuch(latest, input) && addsTooMuch(before.settled, input));
        Attempt after = new Attempt(
                spelling,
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
        int[] due = spelling.keys(target);
        int[] before = spelling.keys(settled.value());
        int[] after = spelling.keys(latest.value());
        Change change = Change.between(before, after);
        boolean composing =
                change.removed() > 0 && change.added() > 0 && spelling.composes(settled.value(), latest.value());
        int takenBack = composing ? 0 : change.removed();
        int slip = takenBack == 0 ? -1 : slipIn(due, before, change);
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
                spelling,
                target,
                startMs,
                latest,
                latest,
                erased + takenBack,
                pasted,
                slip >= 0 && slip < due.length ? slipsWith(slip) : slips,
                timed);
    }

    /** The place in the target of the first wrong key that a change takes back, or -1. */
    private static int slipIn(int[] due, int[] typed, Change change) {
        int first = Arrays.mismatch(due, typed);
        int end = change.at() + change.removed();
        if (first < 0 || first >= change.at()) {
            return first < end ? first : -1;
        }
        // An earlier slip stands, and may have shifted the rest.
        if ((due.length - first) * (end - first) > MOST_COMPARED) {
            return -1;
        }
        Alignment rest =
                Alignment.soFar(Arrays.copyOfRange(due, first, due.length), Arrays.copyOfRange(typed, first, end));
        int wrong = rest.wrong().nextSetBit(change.at() - first);
        return wrong < 0 || wrong >= end - first
                ? -1
                : first + Objects.requireNonNull(rest.dueAt().get(wrong));
    }

    /** For a line that was dealt only after its turn had come. */
    Attempt aimedAt(String line) {
        return new Attempt(spelling, line, startMs, settled, latest, erased, pasted, slips, timings);
    }

    Counts counts(Alignment alignment, long endMs) {
        int longer = Math.max(alignment.reached(), spelling.line(latest.value()).length);
        return new Counts(
                longer - alignment.errors(), alignment.errors(), erased, startMs == null ? 0 : endMs - startMs);
    }

    /** Each key of the target, missed if it was ever got wrong, and the times of those that were typed. */
    List<KeyCount.Note> notes(Alignment alignment) {
        int[] due = spelling.keys(target);
        BitSet missed = (BitSet) alignment.missed().clone();
        missed.or(slips);
        Stream<KeyCount.Note> asked = IntStream.range(0, alignment.reached())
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

    private boolean addsTooMuch(Call.Input before, Call.Input after) {
        return Change.between(spelling.keys(before.value()), spelling.keys(after.value()))
                        .added()
                > MOST_KEYS_AT_ONCE;
    }
}
