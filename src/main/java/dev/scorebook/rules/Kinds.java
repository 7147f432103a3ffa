package dev.scorebook.rules;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;

/** The kinds of game in this build: every {@link Rules} listed in {@code META-INF/services}. */
public final class Kinds {
    private static final List<Rules> ALL = ServiceLoader.load(Rules.class, Rules.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    private Kinds() {}

    public static List<Rules> all() {
        return ALL;
    }

    /** The rules that a stored game began under, and is always scored by. */
    public static Rules named(String kind, int version) {
        return named(kind).asOf(version);
    }

    /** The newest rules, which new games begin under. */
    public static Rules named(String kind) {
        for (Rules rules : ALL) {
            if (rules.kind().equals(kind)) {
                return rules;
            }
        }
        throw Refusal.badRequest(
                        "there is no kind of game {0} (there are: {1})",
                        "{0} 게임은 없습니다 (가능한 게임: {1})",
                        Phrase.quote(kind),
                        ALL.stream().map(Rules::kind).collect(Collectors.joining(", ")))
                .about("kind");
    }
}
