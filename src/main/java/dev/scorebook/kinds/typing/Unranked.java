package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Phrase;
import java.util.Locale;

/** Why a typing game stays off the boards. */
public enum Unranked {
    UNFINISHED("it is not finished", "끝나지 않았습니다"),
    PASTE("text was pasted", "붙여넣기를 했습니다"),
    PRACTICE("it is practice", "연습 게임입니다"),
    CHOSEN_TEXTS("its texts were chosen, not dealt", "글을 직접 골랐습니다"),
    TOO_FEW_TEXTS("it has fewer texts than usual", "글의 수가 기본보다 적습니다"),
    LOW_ACCURACY("accuracy is below 75%", "정확도가 75%보다 낮습니다"),
    TOO_FAST("it is faster than 2,000 keys a minute", "분당 2,000타보다 빠릅니다"),
    MORE_TIME_THAN_PASSED("it claims more time than passed on the server", "입력 시간이 서버에서 흐른 시간보다 깁니다");

    private final String en;
    private final String ko;

    Unranked(String en, String ko) {
        this.en = en;
        this.ko = ko;
    }

    public static Unranked of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase reason() {
        return new Phrase(en, ko);
    }
}
