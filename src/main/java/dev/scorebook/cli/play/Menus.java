package dev.scorebook.cli.play;

import dev.scorebook.cli.Client;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The typing trainer's menus. Every game and every edit comes back to the first. */
final class Menus {
    private static final List<Phrase> GAMES = List.of(
            Phrase.of("Word game", "낱말 게임"),
            Phrase.of("Short text game", "짧은글 게임"),
            Phrase.of("Long text game", "긴 글 게임"),
            Phrase.of("Timed test", "시간제 게임"),
            Phrase.of("Key lesson", "자리연습"),
            Phrase.of("Drill my weak keys", "약한 글쇠 연습"),
            Phrase.of("Race my best game", "내 최고 기록과 대결"));
    private static final List<Integer> SECONDS = Kinds.named("typing").timeLimits();
    private static final int LESSONS = Kinds.named("typing").lessons();
    private static final List<Phrase> TEXTS =
            List.of(Phrase.of("Words", "낱말"), Phrase.of("Short texts", "짧은글"), Phrase.of("Long texts", "긴 글"));
    private static final List<Phrase> EDITS =
            List.of(Phrase.of("Add", "추가"), Phrase.of("Edit", "수정"), Phrase.of("Delete", "삭제"));
    private static final Phrase START = Phrase.of("Start a game", "게임 시작");
    private static final Phrase DATA = Phrase.of("Add, edit or delete texts", "데이터 추가/수정/삭제");

    private record Lessons(
            List<Integer> lessonsPassed, @Nullable Integer nextLesson) {}

    private final Sitting sitting;
    private final Screen screen;
    private final String player;
    private final String language;

    /** @param language that of the texts to type */
    Menus(Sitting sitting, String player, String language) {
        this.sitting = sitting;
        this.screen = sitting.screen();
        this.player = player;
        this.language = language;
    }

    void run() {
        while (true) {
            switch (choose(
                    Phrase.of("Scorebook typing: {0}", "Scorebook 타자 연습: {0}", player),
                    List.of(START, DATA, Phrase.of("Quit", "프로그램 종료")))) {
                case 0 -> sitting.attempt(this::startGame);
                case 1 -> sitting.attempt(this::editTexts);
                default -> {
                    return;
                }
            }
        }
    }

    private void startGame() {
        submenu(START, GAMES).ifPresent(game -> {
            Phrase title = GAMES.get(game);
            switch (game - Library.MODES.size()) {
                case 0 ->
                    submenu(
                                    title,
                                    SECONDS.stream()
                                            .map(seconds -> Phrase.of("{0} seconds", "{0}초", seconds))
                                            .toList())
                            .ifPresent(limit -> play("seconds", SECONDS.get(limit)));
                case 1 -> submenu(title, lessons()).ifPresent(lesson -> play("lesson", lesson + 1));
                case 2 -> play("drill", true);
                case 3 -> play("ghost", bestGame().toString());
                default -> play("mode", Library.MODES.get(game));
            }
        });
    }

    private void play(String option, Object value) {
        sitting.play(sitting.start("typing", List.of(player), Map.of(option, value, "language", language)));
    }

    /** Those that are passed have a tick, and the next an arrow. */
    private List<Phrase> lessons() {
        Lessons own = known().map(known -> sitting.client()
                        .get(
                                Client.query(
                                        "/players/" + known.id() + "/stats/typing",
                                        "language",
                                        language,
                                        "fresh",
                                        true),
                                Lessons.class))
                .findFirst()
                .orElse(new Lessons(List.of(), 1));
        return IntStream.rangeClosed(1, LESSONS)
                .mapToObj(lesson -> Objects.equals(own.nextLesson(), lesson)
                        ? Phrase.of("Lesson {0} ← next", "{0}단계 ← 다음", lesson)
                        : Phrase.of(
                                "Lesson {0}{1}",
                                "{0}단계{1}", lesson, own.lessonsPassed().contains(lesson) ? " ✓" : ""))
                .toList();
    }

    /** A name is no player until its first game. */
    private Stream<Player> known() {
        return sitting
                .client()
                .all(Client.query("/players", "name", Name.of(player).shown()), Player.class)
                .stream();
    }

    private UUID bestGame() {
        Client client = sitting.client();
        return known().map(
                        known -> Client.query("/leaderboards/typing-" + language, "around", known.id(), "fresh", true))
                .flatMap(board -> client.list(board, Leaderboards.Row.class, 1).items().stream())
                .flatMap(row -> Stream.ofNullable(row.game()))
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest(
                        "there is no game to race until one of yours is on the leaderboard",
                        "순위에 오른 기록이 있어야 대결할 수 있습니다"));
    }

    private void editTexts() {
        submenu(DATA, EDITS)
                .ifPresent(edit -> submenu(EDITS.get(edit), TEXTS).ifPresent(mode -> {
                    TextDesk desk = new TextDesk(sitting, Library.MODES.get(mode), language);
                    List.<Runnable>of(desk::add, desk::edit, desk::delete)
                            .get(edit)
                            .run();
                }));
    }

    private OptionalInt submenu(Phrase title, List<Phrase> options) {
        int chosen = choose(
                title,
                Stream.concat(options.stream(), Stream.of(Phrase.of("Back", "뒤로")))
                        .toList());
        return chosen < options.size() ? OptionalInt.of(chosen) : OptionalInt.empty();
    }

    private int choose(Phrase title, List<Phrase> options) {
        Language shown = screen.out().language();
        return screen.choose(
                title.in(shown),
                options.stream().map(option -> option.in(shown)).toList());
    }
}
