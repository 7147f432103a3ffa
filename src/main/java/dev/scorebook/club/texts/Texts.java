package dev.scorebook.club.texts;

import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The practice texts. They are an ordinary table: a game copies the ones that it uses. */
@Component
public final class Texts implements Library {
    private final JdbcClient jdbc;

    Texts(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Oldest first. An empty filter lets everything through. */
    public Page<PracticeText> list(String mode, String language, String containing, Paging paging) {
        record Listed(long added, PracticeText text) {}
        List<Listed> found = jdbc.sql("""
                        select * from texts
                        where added > :after and :mode in ('', mode) and :language in ('', language)
                          and strpos(lower(concat_ws(' ', title, text)), lower(:containing)) > 0
                        order by added limit :limit""")
                .param("after", paging.afterNumber())
                .param("mode", mode.isEmpty() ? mode : Options.oneOf("mode", mode, MODES))
                .param("language", language.isEmpty() ? language : Options.oneOf("language", language, LANGUAGES))
                .param("containing", Text.normal(Text.trim(containing), Normalizer.Form.NFC))
                .param("limit", paging.size() + 1)
                .query((row, number) -> new Listed(row.getLong("added"), read(row, number)))
                .list();
        return paging.page(found, Listed::added).map(Listed::text);
    }

    public PracticeText get(UUID id) {
        return jdbc.sql("select * from texts where id = ?")
                .param(id)
                .query(Texts::read)
                .optional()
                .orElseThrow(() -> Ids.notFound(PracticeText.NOUN, id));
    }

    PracticeText add(PracticeText.Draft draft) {
        PracticeText text = draft.checked(UUID.randomUUID());
        if (!addIfNew(text)) {
            throw duplicate(text);
        }
        return text;
    }

    public boolean addIfNew(PracticeText text) {
        return write(
                "insert into texts (mode, language, title, text, digest, id) values (?, ?, ?, ?, ?, ?) on conflict do nothing",
                text);
    }

    void addThoseNew(List<PracticeText> texts) {
        jdbc.sql("""
insert into texts (mode, language, title, text, digest, id)
select text ->> 'mode', text ->> 'language', text ->> 'title', text ->> 'text', digest, (text ->> 'id')::uuid
from rows from (json_array_elements(?::json), unnest(?::text[])) given (text, digest) on conflict do nothing""")
                .params(
                        Json.write(texts),
                        texts.stream().map(text -> Digests.hex(text.text())).toArray(String[]::new))
                .update();
    }

    PracticeText replace(UUID id, PracticeText.Draft draft) {
        PracticeText text = draft.checked(id);
        try {
            if (!write("update texts set mode = ?, language = ?, title = ?, text = ?, digest = ? where id = ?", text)) {
                throw Ids.notFound(PracticeText.NOUN, id);
            }
        } catch (DuplicateKeyException e) {
            throw duplicate(text);
        }
        return text;
    }

    void delete(UUID id) {
        if (jdbc.sql("delete from texts where id = ?").param(id).update() == 0) {
            throw Ids.notFound(PracticeText.NOUN, id);
        }
    }

    @Override
    public List<Passage> pick(String mode, String language, int count) {
        List<Passage> drawn = jdbc.sql(
                        "select * from texts where id in (select id from texts where mode = ? and language = ? order by random() limit ?) order by random()")
                .params(mode, language, count)
                .query(Texts::passage)
                .list();
        if (drawn.isEmpty()) {
            throw Refusal.Code.CONFLICT.because(
                    "there are no texts of mode {0} in {1}; add one first",
                    "{1} 언어의 {0} 글이 하나도 없습니다. 먼저 추가하세요", mode, language);
        }
        return IntStream.range(0, count)
                .mapToObj(index -> drawn.get(index % drawn.size()))
                .toList();
    }

    @Override
    public List<Passage> fetch(String mode, String language, List<String> ids) {
        Map<String, Passage> found = jdbc
                .sql("select * from texts where mode = ? and language = ? and id = any(?)")
                .params(
                        mode,
                        language,
                        ids.stream().map(Ids::parse).flatMap(Optional::stream).toArray(UUID[]::new))
                .query(Texts::passage)
                .list()
                .stream()
                .collect(Collectors.toMap(Passage::id, passage -> passage));
        return ids.stream()
                .map(id -> Optional.ofNullable(found.get(id.toLowerCase(Locale.ROOT)))
                        .orElseThrow(() -> Refusal.badRequest(
                                        "option texts: there is no text {0} of mode {1} in {2}",
                                        "texts 옵션: {2} 언어의 {1} 글 중에 {0}은(는) 없습니다", Phrase.quote(id), mode, language)
                                .about("options.texts")))
                .toList();
    }

    private boolean write(String sql, PracticeText text) {
        return jdbc.sql(sql)
                        .params(Arrays.asList(
                                text.mode(),
                                text.language(),
                                text.title(),
                                text.text(),
                                Digests.hex(text.text()),
                                text.id()))
                        .update()
                > 0;
    }

    private static Refusal duplicate(PracticeText text) {
        return Refusal.Code.CONFLICT.because(
                "the text {0} is already there", "{0}은(는) 이미 있습니다", Phrase.quote(text.text()));
    }

    private static Passage passage(ResultSet row, int number) throws SQLException {
        return new Passage(row.getString("id"), row.getString("text"));
    }

    private static PracticeText read(ResultSet row, int number) throws SQLException {
        return new PracticeText(
                row.getObject("id", UUID.class),
                row.getString("mode"),
                row.getString("language"),
                row.getString("title"),
                row.getString("text"));
    }
}
