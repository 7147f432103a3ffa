package dev.scorebook.kinds.typing;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The fewest slips that turn a target's keys into the typed ones. An extra or dropped key is one slip, and does not
 * make the rest of the line wrong.
 *
 * @param reached how many of the target's keys were compared
 * @param missed the places in the target whose key was replaced or left out
 * @param wrong the typed keys that were wrong or extra, or that followed one left out
 * @param dueAt for each of those, the place in the target that was due
 */
record Alignment(int errors, int reached, BitSet missed, BitSet wrong, Map<Integer, Integer> dueAt) {

    static Alignment whole(int[] target, int[] typed) {
        return trace(distances(target, typed), target, typed, target.length);
    }

    /** For a line still being typed: against as much of the target as fits best. */
    static Alignment soFar(int[] target, int[] typed) {
        int[][] distance = distances(target, typed);
        int best = Math.min(typed.length, target.length);
        for (int reached = 0; reached <= target.length; reached++) {
            best = distance[reached][typed.length] < distance[best][typed.length] ? reached : best;
        }
        return trace(distance, target, typed, best);
    }

    private static int[][] distances(int[] target, int[] typed) {
        int[][] distance = new int[target.length + 1][typed.length + 1];
        for (int due = 0; due <= target.length; due++) {
            for (int key = 0; key <= typed.length; key++) {
                distance[due][key] = due == 0 || key == 0
                        ? due + key
                        : Math.min(
                                distance[due - 1][key - 1] + (target[due - 1] == typed[key - 1] ? 0 : 1),
                                1 + Math.min(distance[due - 1][key], distance[due][key - 1]));
            }
        }
        return distance;
    }

    private static Alignment trace(int[][] distance, int[] target, int[] typed, int reached) {
        BitSet missed = new BitSet();
        BitSet wrong = new BitSet();
        Map<Integer, Integer> dueAt = new HashMap<>();
        int due = reached;
        int key = typed.length;
        while (due > 0 || key > 0) {
            boolean same = due > 0 && key > 0 && target[due - 1] == typed[key - 1];
            if (due > 0 && key > 0 && distance[due][key] == distance[due - 1][key - 1] + (same ? 0 : 1)) {
                due--;
                key--;
                if (!same) {
                    missed.set(due);
                    wrong.set(key);
                    dueAt.put(key, due);
                }
            } else if (key > 0 && distance[due][key] == distance[due][key - 1] + 1) {
                wrong.set(--key);
                dueAt.put(key, due);
            } else {
                missed.set(--due);
                wrong.set(key);
                dueAt.put(key, due);
            }
        }
        return new Alignment(distance[reached][typed.length], reached, missed, wrong, dueAt);
    }
}
