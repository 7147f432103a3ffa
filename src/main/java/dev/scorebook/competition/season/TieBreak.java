package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** What splits the rows of a league's table that are level on points. */
public enum TieBreak {
    TOTAL("total", "total pins", "총점"),
    MATCH_DIFFERENCE("matchDifference", "match difference", "매치 득실"),
    LEG_DIFFERENCE("legDifference", "leg difference", "레그 득실"),
    LEGS_WON("legsWon", "legs won", "이긴 레그"),
    WON("won", "fixtures won", "다승"),
    HEAD_TO_HEAD("headToHead", "head to head", "승자승");

    private final String id;
    private final String en;
    private final String ko;

    TieBreak(String id, String en, String ko) {
        this.id = id;
        this.en = en;
        this.ko = ko;
    }

    public static List<TieBreak> offered(boolean byTotals) {
        return byTotals
                ? List.of(TOTAL, WON, HEAD_TO_HEAD)
                : List.of(MATCH_DIFFERENCE, LEG_DIFFERENCE, HEAD_TO_HEAD, LEGS_WON, WON);
    }

    public static List<String> usual(boolean byTotals) {
        return ids(offered(byTotals).subList(0, byTotals ? 1 : 3));
    }

    public static TieBreak named(String id) {
        return Stream.of(values()).filter(one -> one.id.equals(id)).findFirst().orElseThrow();
    }

    static List<String> ids(List<TieBreak> tieBreaks) {
        return tieBreaks.stream().map(TieBreak::id).toList();
    }

    public String id() {
        return id;
    }

    public Phrase title() {
        return new Phrase(en, ko);
    }
}
