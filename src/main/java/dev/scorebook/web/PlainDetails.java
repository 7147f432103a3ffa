package dev.scorebook.web;

import dev.scorebook.game.GameView;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A refusal's detail is written for programs too. These put it in the words that are on the page. */
final class PlainDetails {
    private static final Pattern SEAT = Pattern.compile("\\bseat (\\d{1,2})\\b|(\\d{1,2})번 자리");
    private static final Pattern FIELD =
            Pattern.compile("^(from|to|asOf|playedAt|minGames|limit)(?= (must|cannot) |[은에])");

    private PlainDetails() {}

    /** Calls a parameter what its field is called on a page. */
    static String of(String detail, Language language) {
        return FIELD.matcher(detail).replaceFirst(field -> label(field.group(1)).in(language));
    }

    /** Also names the player in each seat. */
    static String of(String detail, Language language, GameView game) {
        return SEAT.matcher(of(detail, language)).replaceAll(found -> {
            int seat = Integer.parseInt(Objects.requireNonNullElse(found.group(1), found.group(2)));
            return Matcher.quoteReplacement(
                    seat < game.seats().size()
                            ? game.seats().get(seat).player().name()
                            : Phrase.of("such player", "그런 선수").in(language));
        });
    }

    private static Phrase label(String field) {
        return switch (field) {
            case "from" -> Phrase.of("the first day", "시작일");
            case "to" -> Phrase.of("the last day", "종료일");
            case "asOf" -> Phrase.of("the day to look back to", "기준일");
            case "playedAt" -> Phrase.of("the date of the game", "경기 일시");
            case "minGames" -> Phrase.of("the least number of games", "최소 게임 수");
            default -> Phrase.of("the number of rows", "줄 수");
        };
    }
}
