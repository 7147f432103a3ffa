package dev.scorebook.club.groups;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Digests;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a pasted list leaves open, and what its sender has answered. */
public final class Questions {

    /**
     * @param id follows from its line, so an answer holds while other lines are edited
     * @param topic shared by questions whose choices mean the same
     * @param answer a choice's place, from 0. While it is null, the line is shown as the first would have it
     */
    @Schema(name = "PastedQuestion")
    public record Question(
            String id,
            String topic,
            String text,
            List<String> choices,
            @Nullable Integer answer) {}

    record Choice<T>(T meaning, Phrase label) {}

    private final Map<String, Integer> answers;
    private final Language language;
    private final Map<String, Integer> times = new HashMap<>();
    private final List<Question> asked = new ArrayList<>();

    public Questions(Map<String, Integer> answers, Language language) {
        this.answers = answers;
        this.language = language;
    }

    /** @param about the words that are in doubt */
    <T> T ask(String about, Phrase question, List<Choice<T>> choices) {
        if (choices.size() == 1) {
            return choices.get(0).meaning();
        }
        String topic = choices.stream().map(Choice::meaning).toList().toString();
        String id = Digests.hex(topic + about + "\n" + times.merge(topic + about, 1, Integer::sum))
                .substring(0, 12);
        Integer given = answers.get(id);
        Integer answer = given != null && given >= 0 && given < choices.size() ? given : null;
        asked.add(new Question(
                id,
                topic,
                question.in(language),
                choices.stream().map(choice -> choice.label().in(language)).toList(),
                answer));
        return choices.get(answer == null ? 0 : answer).meaning();
    }

    /** Those since it was last called. */
    List<Question> ofTheLine() {
        List<Question> taken = List.copyOf(asked);
        asked.clear();
        return taken;
    }
}
