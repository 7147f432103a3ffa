package dev.scorebook.club.players;

import dev.scorebook.rules.Refusal;
import java.util.HashMap;
import java.util.Map;

/** The places for open streams, shared out so that no caller, and no crowd of strangers, can shut the others out. */
public final class StreamPlaces {
    private final int all;
    private final Map<String, Integer> held = new HashMap<>();
    private int taken;
    private int takenByStrangers;

    public StreamPlaces(int all) {
        this.all = all;
    }

    /** A caller has a fifth at most, and an admin three quarters. Strangers have half together, and the last tenth is for admins. */
    public synchronized void take(Viewer viewer) {
        Caller caller = viewer.caller();
        boolean admin = caller != null && caller.role() == Role.ADMIN;
        int own = admin ? all * 3 / 4 : all / 5;
        if (held.getOrDefault(keyOf(viewer), 0) >= own) {
            throw Refusal.Code.TOO_MANY.because(
                    "you have {0} streams open already; close one first", "이미 스트림을 {0}개 열었습니다. 먼저 하나를 닫으세요", own);
        }
        if (taken >= (admin ? all : all * 9 / 10) || (caller == null && takenByStrangers >= all / 2)) {
            throw Refusal.Code.TOO_MANY.because("too many streams are open", "열려 있는 스트림이 너무 많습니다");
        }
        count(viewer, 1);
    }

    public synchronized void release(Viewer viewer) {
        count(viewer, -1);
    }

    public synchronized int taken() {
        return taken;
    }

    private void count(Viewer viewer, int more) {
        held.merge(keyOf(viewer), more, (before, added) -> before + added == 0 ? null : before + added);
        taken += more;
        takenByStrangers += viewer.caller() == null ? more : 0;
    }

    private static String keyOf(Viewer viewer) {
        return viewer.caller() == null ? viewer.address() : viewer.caller().id().toString();
    }
}
