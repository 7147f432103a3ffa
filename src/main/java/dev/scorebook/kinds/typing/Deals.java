package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Past;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the lines for each way to play. */
final class Deals {
    private static final int DRILLED_KEYS = 3;
    private static final int WORDS_SEARCHED = 5000;

    /** One word in this many is any word, so that a drill is not only its hardest keys. */
    private static final int RELIEF = 4;

    private Deals() {}

    static Rules.Opening open(Typing.Lesson lesson, Dealer dealer, Past past) {
        UUID assignment = past.assignment().orElse(null);
        if (lesson.drills() && assignment != null) {
            throw Refusal.badRequest(
                            "a drill follows from one player's own keys, so it cannot be an assignment",
                            "약한 글쇠 연습은 사람마다 달라서 과제로 낼 수 없습니다")
                    .about("options.drill");
        }
        if (lesson.ghost() != null) {
            return race(lesson.ghost(), past, assignment);
        }
        if (lesson.drills()) {
            return new Rules.Opening(lesson, List.of(drill(lesson.language(), dealer, past)));
        }
        if (assignment == null) {
            return new Rules.Opening(lesson, List.of());
        }
        Typing.TextsDealt dealt = next(lesson, dealer);
        return new Rules.Opening(
                lesson,
                List.of(new Typing.TextsDealt(0, dealt.texts(), dealt.lines(), dealt.focus(), null, assignment)));
    }

    /** The lines of a whole game, or the next of a timed test. */
    static Typing.TextsDealt next(Typing.Lesson lesson, Dealer dealer) {
        if (lesson.lesson() != null) {
            return new Typing.TextsDealt(
                    0,
                    List.of(),
                    KeyLessons.lines(lesson.lesson(), lesson.language(), dealer),
                    KeyLessons.focus(lesson.lesson(), lesson.language()),
                    null,
                    null);
        }
        if (lesson.drills() || lesson.ghost() != null) {
            throw Refusal.badRequest(
                            "a drill or a race can only be started as a game of its own",
                            "약한 글쇠 연습과 고스트 대결은 따로 시작해야 합니다")
                    .about("options");
        }
        List<Library.Passage> passages = lesson.texts() != null
                ? dealer.library().fetch(lesson.mode(), lesson.language(), lesson.texts())
                : dealer.library()
                        .pick(
                                lesson.mode(),
                                lesson.language(),
                                Objects.requireNonNullElse(lesson.count(), 3 * Typing.usualCount(lesson.mode())));
        return new Typing.TextsDealt(
                0,
                passages.stream().map(Library.Passage::id).toList(),
                passages.stream()
                        .map(Library.Passage::text)
                        .flatMap(text -> lesson.mode().equals("long")
                                ? LineBreaks.wrap(text).stream()
                                : Stream.of(LineBreaks.oneLine(text)))
                        .toList());
    }

    private static Rules.Opening race(String id, Past past, @Nullable UUID assignment) {
        TypingGame rival = past.finishedGame(id)
                .map(TypingGame.class::cast)
                .filter(game -> game.lesson().seconds() == null)
                .orElseThrow(() -> Refusal.badRequest(
                                "option ghost: {0} is not a finished typing game, or it was timed",
                                "ghost 옵션: {0}은(는) 끝난 타자 게임이 아니거나 시간제 게임입니다", Phrase.quote(id))
                        .about("options.ghost"));
        UUID game = UUID.fromString(id);
        Typing.Lesson lesson = new Typing.Lesson(
                rival.lesson().mode(), rival.lesson().language(), null, null, null, null, null, game.toString());
        return new Rules.Opening(
                lesson,
                List.of(new Typing.TextsDealt(
                        0,
                        List.of(),
                        rival.lines(),
                        null,
                        new Typing.Ghost(
                                game,
                                rival.lineMs(),
                                rival.counts().correct(),
                                rival.personal(),
                                !rival.sheet(0).accurateEnough()),
                        assignment)));
    }

    private static Typing.TextsDealt drill(String language, Dealer dealer, Past past) {
        List<Library.Passage> words = dealer.library().pick("word", language, WORDS_SEARCHED).stream()
                .distinct()
                .toList();
        Map<String, List<Library.Passage>> holding = new HashMap<>();
        words.forEach(word -> Arrays.stream(Spelling.THIRD.line(word.text()))
                .distinct()
                .forEach(key -> holding.computeIfAbsent(Character.toString(key), first -> new ArrayList<>())
                        .add(word)));
        List<String> focus = KeyReport.of(past.tallies(TypingTally.class).stream()
                        .filter(game -> game.language().equals(language)))
                .weakest(holding::containsKey, DRILLED_KEYS);
        List<Library.Passage> dealt = IntStream.range(0, Typing.usualCount("word"))
                .mapToObj(place -> {
                    List<Library.Passage> from = focus.isEmpty() || place % RELIEF == RELIEF - 1
                            ? words
                            : holding.getOrDefault(focus.get(place % focus.size()), words);
                    return from.get(place % from.size());
                })
                .toList();
        return new Typing.TextsDealt(
                0,
                dealt.stream().map(Library.Passage::id).toList(),
                dealt.stream().map(word -> LineBreaks.oneLine(word.text())).toList(),
                focus,
                null,
                null);
    }
}
