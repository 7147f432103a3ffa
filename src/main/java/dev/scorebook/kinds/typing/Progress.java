package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Trail;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The lines that have been submitted.
 *
 * @param timeUp whether a timed test has ended. Its last line is then the one that was in progress
 */
record Progress(Trail<Progress.Submitted> submitted, Counts counts, boolean pasted, boolean timeUp) {
    static final Progress NONE = new Progress(Trail.empty(), Counts.NONE, false, false);

    record Submitted(String typed, long ms, List<KeyCount.Note> notes) {}

    Progress with(Attempt line, Alignment alignment, Counts more, boolean last) {
        return new Progress(
                submitted.with(new Submitted(
                        Normalizer.normalize(line.latest().value(), Normalizer.Form.NFC),
                        more.elapsedMs(),
                        line.notes(alignment))),
                counts.plus(more),
                pasted || line.pasted(),
                last);
    }

    int lines() {
        return submitted.size();
    }

    /** Without the line that the end of a timed test cut short. */
    List<String> typed() {
        return submitted.toList().stream()
                .limit(lines() - (timeUp ? 1L : 0L))
                .map(Submitted::typed)
                .toList();
    }

    List<Long> lineMs() {
        return submitted.toList().stream().map(Submitted::ms).toList();
    }

    Map<String, KeyCount> keys() {
        Map<String, KeyCount> keys = new TreeMap<>();
        submitted.toList().stream()
                .flatMap(line -> line.notes().stream())
                .forEach(note -> keys.merge(Character.toString(note.key()), note.count(), KeyCount::plus));
        return keys;
    }
}
