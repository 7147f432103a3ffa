package dev.scorebook.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.scorebook.Club;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SqlBuilderTest {
    @Test
    void valuesFollowTheirPlacesHoweverThePiecesAreNested() {
        Sql sum = Sql.join(" + ", Stream.of(Sql.of("?", 2), Sql.of("{twice}")));

        Sql whole = Sql.of("select {twice}, ?, (?), ?", 1, sum, null).with("twice", Sql.of("f(?, ?)", "a", "b"));

        assertThat(whole.text()).isEqualTo("select f(?, ?), ?, (? + f(?, ?)), ?");
        assertThat(whole.values()).containsExactly("a", "b", 1, 2, "a", "b", null);
    }

    @Test
    void aStringStaysAValueThoughItLooksLikeATemplate() {
        String typed = "it's ? {next} {schema}";

        Sql query = Sql.of("select {first} || {next}")
                .with("first", typed)
                .with("next", "!")
                .in("public");

        assertThat(query.on(Club.shared().jdbc()).query(String.class).single()).isEqualTo(typed + "!");
    }

    @Test
    void anAddedConditionOnlyNarrowsAndANegativeNumberBeginsNoComment() {
        Sql none = Sql.of("false").and("? or ?", false, true).andIfGiven("1 = ?", null);

        assertThat(Sql.of("select (?)::text || 1-?", none, Sql.literal(-2))
                        .on(Club.shared().jdbc())
                        .query(String.class)
                        .single())
                .isEqualTo("false3");
    }

    @Test
    void aTemplateTakesOnePartForEachPlace() {
        assertThatIllegalArgumentException().isThrownBy(() -> Sql.of("? + ?", 1));
    }
}
