package dev.scorebook.club.players;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * A player's name.
 *
 * @param key what two spellings of one name share, whatever their case, spacing, Unicode form and invisible characters
 */
public record Name(String shown, String key) {
    private static final int LONGEST = 100;

    public static Name of(String written) {
        String shown = Text.line(Phrase.of("a name", "이름"), written, LONGEST);
        return new Name(shown, fold(Text.trim(Text.visible(shown))));
    }

    /** For a name that a player is to be given. What stands in for an erased name is nobody's. */
    public static Name fresh(String written) {
        Name name = of(written);
        if (name.key.isEmpty()) {
            throw Refusal.badRequest("a name is empty", "이름이 비어 있습니다");
        }
        if (name.key.equals(Players.ERASED)) {
            throw Refusal.badRequest(
                    "{0} stands for a player who was erased, and cannot be a name",
                    "{0}은(는) 삭제된 선수를 뜻하므로 이름으로 쓸 수 없습니다", Players.ERASED);
        }
        return name;
    }

    /** The players of a game, in order of seat. */
    public static List<Name> bySeat(List<String> written) {
        List<Name> names = new ArrayList<>();
        for (String name : written) {
            try {
                names.add(fresh(Objects.requireNonNullElse(name, "")));
            } catch (Refusal refusal) {
                throw refusal.about("players").aboutSeat(names.size());
            }
        }
        return names;
    }

    /** For a name that is one field of a request. */
    public static Name given(String field, String written) {
        return Refusal.reading(field, () -> fresh(written));
    }

    /** With any invisible characters, as the first release kept them in its keys. */
    public String exactKey() {
        return fold(shown);
    }

    public Refusal seatedTwice() {
        return Refusal.badRequest("{0} cannot take two seats", "{0} 선수가 두 자리에 앉을 수는 없습니다", Phrase.quote(shown));
    }

    static String fold(String text) {
        String folded = Text.normal(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        return Normalizer.normalize(folded, Normalizer.Form.NFKC);
    }
}
