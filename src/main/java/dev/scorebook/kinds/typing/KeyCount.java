package dev.scorebook.kinds.typing;

/**
 * How one key went.
 *
 * @param due how often a target asked for it
 * @param timed how many of its presses {@code ms} is the total time of
 */
public record KeyCount(int due, int missed, int timed, long ms) {

    static final KeyCount NONE = new KeyCount(0, 0, 0, 0);

    record Note(int key, KeyCount count) {}

    KeyCount plus(KeyCount more) {
        return new KeyCount(due + more.due, missed + more.missed, timed + more.timed, ms + more.ms);
    }
}
