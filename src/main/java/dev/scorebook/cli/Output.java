package dev.scorebook.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Results go to standard output, as text or JSON. Progress and errors go to standard error. */
public record Output(Shell shell, boolean json, Language language) {

    private record Done(boolean done) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Refused(
            String code,
            String detail,
            @Nullable String field,
            @Nullable Integer seat) {}

    public String say(String en, String ko, @Nullable Object... values) {
        return Phrase.of(en, ko, values).in(language);
    }

    public void result(Object value, Supplier<List<String>> text) {
        if (json) {
            shell.out().println(Json.write(value));
        } else {
            print(text.get());
        }
    }

    /** For a command whose only result is that it was done. */
    public void done(String text) {
        result(new Done(true), () -> List.of(text));
    }

    public void print(List<String> lines) {
        lines.forEach(line -> shell.out().println(safe(line)));
    }

    public void note(String text) {
        shell.err().println(safe(text));
    }

    public void refuse(Refusal refusal) {
        if (json) {
            shell.out()
                    .println(Json.write(new Refused(
                            refusal.code().id(), refusal.detail().in(language), refusal.field(), refusal.seat())));
        } else {
            note("scorebook: " + refusal.detail().in(language));
        }
    }

    /** Whatever a server or a file says, a terminal is to show it and not obey it. */
    public static String safe(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(point -> shown.appendCodePoint(Text.isUnprintable(point) ? ' ' : point));
        return shown.toString();
    }
}
