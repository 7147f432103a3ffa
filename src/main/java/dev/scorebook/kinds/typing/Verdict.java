package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Phrase;
import java.util.Objects;
import java.util.Optional;

/** What a player is told of a finished game, in the browser and the terminal alike. */
public record Verdict(boolean good, Phrase text) {
    /** Any doubt about its speed fails it, as it does in the teacher's table. */
    public static Verdict ofAssignment(TypingSheet sheet) {
        return shortfall(sheet)
                .map(why -> new Verdict(
                        false,
                        Phrase.of(
                                "The assignment is handed in, but this try does not pass: {0}. Your best try counts.",
                                "과제를 제출했습니다. 이번 시도는 통과하지 못했습니다: {0}. 가장 좋은 시도가 기록됩니다.", why)))
                .orElseGet(() -> new Verdict(
                        true, Phrase.of("✓ The assignment is handed in, and passed.", "✓ 과제를 제출했습니다. 통과!")));
    }

    public static Verdict ofLesson(int lesson, boolean passed) {
        return new Verdict(
                passed,
                passed
                        ? Phrase.of("✓ Lesson {0} is passed.", "✓ 자리연습 {0} 통과!", lesson)
                        : Phrase.of(
                                "Lesson {0} is not passed yet. It takes 90% accuracy, with nothing pasted.",
                                "자리연습 {0}: 아직 통과하지 못했습니다. 붙여넣기 없이 정확도가 90% 이상이어야 합니다.", lesson));
    }

    public static Verdict ofRace(TypingSheet sheet, TypingSheet.Ghost ghost) {
        long leadMs = ghost.lineMs().stream().mapToLong(Long::longValue).sum() - sheet.elapsedMs();
        double seconds = Math.round(Math.abs(leadMs) / 100.0) / 10.0;
        if (Boolean.TRUE.equals(ghost.won())) {
            return new Verdict(
                    true,
                    leadMs > 0
                            ? Phrase.of("Won, {0} s ahead of the ghost.", "승리! 고스트보다 {0}초 빨랐습니다.", seconds)
                            : Phrase.of(
                                    "Won, with more correct keys a minute than the ghost.", "승리! 고스트보다 분당 타수가 높습니다."));
        }
        Phrase why;
        if (Unranked.PASTE.id().equals(sheet.flag())) {
            why = Unranked.PASTE.reason();
        } else if (!sheet.accurateEnough()) {
            why = Unranked.LOW_ACCURACY.reason();
        } else if (ghost.lowAccuracy()) {
            return new Verdict(
                    true,
                    Phrase.of(
                            "The ghost was no slower, but it does not win: its accuracy was below 75%.",
                            "고스트가 느리지는 않았지만 정확도가 75%보다 낮아 고스트의 승리가 아닙니다."));
        } else if (leadMs < 0) {
            why = Phrase.of("it was {0} s ahead", "고스트보다 {0}초 늦었습니다", seconds);
        } else {
            why = Phrase.of("it had at least as many correct keys a minute", "분당 타수가 고스트보다 높지 않습니다");
        }
        return new Verdict(
                false,
                ghost.lowAccuracy()
                        ? Phrase.of("Nobody wins: {0}.", "승자가 없습니다: {0}.", why)
                        : Phrase.of("The ghost wins: {0}.", "고스트가 이겼습니다: {0}.", why));
    }

    private static Optional<Phrase> shortfall(TypingSheet sheet) {
        if (accuracy(sheet) < KeyLessons.ACCURACY_TO_PASS) {
            return Optional.of(Phrase.of("accuracy is below 90%", "정확도가 90%보다 낮습니다"));
        }
        return Optional.ofNullable(sheet.flag()).map(flag -> Unranked.of(flag).reason());
    }

    private static double accuracy(TypingSheet sheet) {
        return Objects.requireNonNullElse(sheet.accuracy(), 0.0);
    }
}
