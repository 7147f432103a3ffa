package dev.scorebook.club.texts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Puts in the texts that ship with Scorebook, once. A line of their files is a text, after a title and a tab if it has one. */
@Component
public final class StarterTexts implements InitializingBean {
    /** Further texts come as a new set, so that an upgrade brings back none that a club has deleted. */
    private static final List<String> SETS = List.of(
            "ko-word",
            "ko-short",
            "ko-long",
            "en-word",
            "en-short",
            "en-long",
            "ko-word-2",
            "ko-long-2",
            "en-word-2",
            "en-long-2");

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Texts texts;

    StarterTexts(JdbcClient jdbc, TransactionTemplate transaction, Texts texts) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.texts = texts;
    }

    @Override
    public void afterPropertiesSet() {
        for (String name : SETS) {
            transaction.executeWithoutResult(status -> {
                if (jdbc.sql("insert into starter_sets values (?) on conflict do nothing")
                                .param(name)
                                .update()
                        > 0) {
                    texts.addThoseNew(lines(name).map(line -> read(name, line)).toList());
                }
            });
        }
    }

    public static long count() {
        return SETS.stream().flatMap(StarterTexts::lines).count();
    }

    private static Stream<String> lines(String name) {
        try {
            return new ClassPathResource("starter-texts/" + name + ".txt")
                    .getContentAsString(UTF_8)
                    .lines();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PracticeText read(String set, String line) {
        int tab = line.indexOf('\t');
        String[] named = set.split("-", -1);
        return new PracticeText.Draft(
                        named[1], named[0], line.substring(tab + 1), tab < 0 ? null : line.substring(0, tab))
                .checked(UUID.randomUUID());
    }
}
