package dev.scorebook.texts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Library;
import java.io.IOException;
import java.io.UncheckedIOException;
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
        for (String language : Library.LANGUAGES) {
            for (String mode : Library.MODES) {
                String name = language + "-" + mode;

                transaction.executeWithoutResult(status -> {
                    if (jdbc.sql("insert into starter_sets values (?) on conflict do nothing")
                                    .param(name)
                                    .update()
                            > 0) {
                        lines(name).forEach(line -> add(mode, language, line));
                    }
                });
            }
        }
    }

    public static long count() {
        return Library.LANGUAGES.stream()
                .flatMap(language -> Library.MODES.stream().flatMap(mode -> lines(language + "-" + mode)))
                .count();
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

    private void add(String mode, String language, String line) {
        int tab = line.indexOf('\t');
        texts.addIfNew(
                new PracticeText.Draft(mode, language, line.substring(tab + 1), tab < 0 ? null : line.substring(0, tab))
                        .checked(UUID.randomUUID()));
    }
}
