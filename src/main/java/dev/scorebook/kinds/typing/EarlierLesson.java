package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Rules;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options of a game that began under an earlier version of the rules, by which it is still counted. */
public sealed interface EarlierLesson extends Rules.Setup {
    record First(
            String mode,
            String language,
            @Nullable Integer count,
            @Nullable List<String> texts) implements EarlierLesson {
        @Override
        public TypingGame begin(int seats, Instant at) {
            return TypingGame.begin(
                    new Typing.Lesson(mode, language, count, texts, null, null, null, null), Spelling.FIRST, at);
        }
    }

    record Second(
            String mode,
            String language,
            @Nullable Integer count,
            @Nullable List<String> texts,
            @Nullable Integer seconds,
            @Nullable Integer lesson,
            @Nullable Boolean drill,
            @Nullable String ghost)
            implements EarlierLesson {
        @Override
        public boolean timed() {
            return seconds != null;
        }

        static Second of(Typing.Lesson same) {
            return new Second(
                    same.mode(),
                    same.language(),
                    same.count(),
                    same.texts(),
                    same.seconds(),
                    same.lesson(),
                    same.drill(),
                    same.ghost());
        }

        @Override
        public TypingGame begin(int seats, Instant at) {
            return TypingGame.begin(
                    new Typing.Lesson(mode, language, count, texts, seconds, lesson, drill, ghost),
                    Spelling.SECOND,
                    at);
        }
    }
}
