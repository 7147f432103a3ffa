package dev.scorebook.web;

import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.query.results.History;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the pages call the API's fixed values. */
public final class Words {
    private Words() {}

    public static Phrase of(String value) {
        return switch (value) {
            case "mode" -> Phrase.of("Mode", "종류");
            case "word" -> Phrase.of("Words", "낱말");
            case "short" -> Phrase.of("Short texts", "짧은글");
            case "long" -> Phrase.of("Long texts", "긴 글");
            case "start" -> Phrase.of("Start", "시작 점수");
            case "seconds" -> Phrase.of("Timed (seconds)", "제한 시간(초)");
            case "lesson" -> Phrase.of("Key lesson", "자리연습");
            case "drill" -> Phrase.of("Weak keys", "약한 글쇠");
            case "ghost" -> Phrase.of("Race", "고스트 대결");
            case "language" -> Phrase.of("Language", "언어");
            case "ko" -> Phrase.of("Korean", "한글");
            case "en" -> Phrase.of("English", "영어");
            case "open" -> Phrase.of("Open", "처리 전");
            case "upheld" -> Phrase.of("Upheld", "인정");
            case "rejected" -> Phrase.of("Rejected", "기각");
            case "" -> Phrase.of("Automatic", "자동");
            case "dateOrder" -> Phrase.of("Order of dates", "날짜 순서");
            case "dmy" -> Phrase.of("Day first", "일/월/년");
            case "mdy" -> Phrase.of("Month first", "월/일/년");
            case "ymd" -> Phrase.of("Year first", "년/월/일");
            case "strikes" -> Phrase.of("Strikes", "스트라이크");
            case "plain" -> Phrase.of("10 alone", "10만 적음");
            case "padded" -> Phrase.of("10 and then 0", "10 뒤에 0");
            default -> Phrase.plain(value);
        };
    }

    /** What stands for a name in a small circle. A Korean name's is the first of the given name, since few surnames differ. */
    public static String initial(String name) {
        return name.matches("[가-힣]{3}")
                ? name.substring(1, 2)
                : name.replaceFirst("(?s)(\\X).*", "$1").toUpperCase(Locale.ROOT);
    }

    /** A board's title without its kind, where the page says that already. */
    public static String board(String title, String kind) {
        String rest = title.replaceFirst("^([^:]*:|" + Pattern.quote(kind) + ") ", "");
        return rest.isEmpty() ? title : Character.toUpperCase(rest.charAt(0)) + rest.substring(1);
    }

    public static String names(GameView game) {
        return String.join(", ", bySeat(game));
    }

    public static List<String> bySeat(GameView game) {
        return game.seats().stream().map(seat -> seat.player().name()).toList();
    }

    public static String names(List<Player.Tag> players) {
        return players.stream().map(Player.Tag::name).collect(Collectors.joining(", "));
    }

    /** Partners sit a whole round of the sides apart. */
    public static String side(List<String> bySeat, int side, int sides) {
        return IntStream.range(0, bySeat.size())
                .filter(seat -> seat % sides == side)
                .mapToObj(bySeat::get)
                .collect(Collectors.joining(" & "));
    }

    /** A seat's result as players say it. While a match is on its remainder follows, and after a single leg its points. */
    public static String result(GameView game, int seat) {
        GameView.Seat one = game.seats().get(seat);
        if (game.status() == Status.FINISHED
                && game.seats().size() > 1
                && Json.convert(game.options(), Kinds.named(game.kind()).setupType())
                        .oneLegOnPoints()) {
            return (game.winners().contains(seat) ? 1 : 0) + " (" + one.score() + ")";
        }
        return game.status() == Status.PLAYING && one.result() != one.score()
                ? one.result() + " (" + one.score() + ")"
                : String.valueOf(one.result());
    }

    /** So that a result which someone else entered can be disputed. Empty where nobody did. */
    public static String enteredBy(Visit visit, List<Player.Tag> scorers) {
        return scorers.isEmpty() ? "" : visit.t("entered by {0}", "{0} 입력", names(scorers));
    }

    /** A game in a line, for the preview of a link to it. */
    public static String summary(Visit visit, GameView game) {
        return IntStream.range(0, game.seats().size())
                        .mapToObj(seat -> game.seats().get(seat).player().name() + " " + result(game, seat))
                        .collect(Collectors.joining(", "))
                + " · " + visit.t(game.status().title()) + " · " + visit.when(game.playedAt());
    }

    /** Partners win together, which is no tie. */
    public static boolean isTie(GameView game) {
        int seats = game.seats().size();
        return game.winners().size() > seats / game.sides().orElse(seats);
    }

    /** A fraction is a rate, and a whole number a time limit. */
    public static String details(Language language, History.Entry game) {
        return Kinds.named(game.kind()).details().stream()
                .map(game.details()::path)
                .filter(value -> value.isTextual() || value.isNumber())
                .map(value -> value.isTextual()
                        ? of(value.asText()).in(language)
                        : value.asDouble() <= 1
                                ? Figures.rate(value.asDouble())
                                : Phrase.of("{0} s", "{0}초", value.asInt()).in(language))
                .collect(Collectors.joining(" · "));
    }
}
