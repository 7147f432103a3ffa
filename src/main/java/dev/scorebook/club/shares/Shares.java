package dev.scorebook.club.shares;

import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** Making, finding and withdrawing shares. */
@Component
public final class Shares {
    private static final Phrase NOUN = Phrase.of("share", "공유 링크");
    private static final int LONGEST_PATH = 1000;

    /** 80 bits: too many to guess over a network, and few enough to type on a TV. */
    private static final int TOKEN_LENGTH = 16;

    private final JdbcClient jdbc;
    private final Shareable subjects;
    private final Players players;

    Shares(JdbcClient jdbc, Shareable subjects, Players players) {
        this.jdbc = jdbc;
        this.subjects = subjects;
        this.players = players;
    }

    /** A new one each time, so that each can be withdrawn by itself. */
    Share make(String address, Caller by) {
        String path = pathOf(address);
        Subject subject = Subject.at(path).orElseThrow();
        subjects.requireMayShare(subject, by);
        UUID id = UUID.randomUUID();
        jdbc.sql(
                        "insert into shares (id, token, path, made_by, board) values (?, ?, ?, ?, (select id from boards where id = ?))")
                .params(
                        id,
                        Digests.code(Digests.secret(), TOKEN_LENGTH),
                        path,
                        by.id(),
                        subject instanceof Subject.Board board ? board.id() : "")
                .update();
        return get(id.toString(), by);
    }

    /** The caller's own for this page, made only if there is none, so that a button gives the same link each time. */
    public Share forPage(String address, Caller by) {
        return where("path = ? and made_by = ?", pathOf(address), by.id()).stream()
                .findFirst()
                .orElseGet(() -> make(address, by));
    }

    public Optional<Share> withToken(String token) {
        return where("token = ?", Digests.plainCode(token)).stream().findFirst();
    }

    /** One's own, or for a referee any. */
    public Share get(String id, Caller by) {
        return where("id = ?", Ids.of(NOUN, id)).stream()
                .filter(share -> by.mayKeepScore(List.of(share.madeBy())))
                .findFirst()
                .orElseThrow(() -> Ids.notFound(NOUN, id));
    }

    /** The newest first. */
    public Page<Share> list(Caller by, Paging paging) {
        return paging.slice(where(
                "? or made_by = any(?)",
                by.role().atLeast(Role.REFEREE),
                by.seats().toArray(UUID[]::new)));
    }

    void withdraw(String id, Caller by) {
        jdbc.sql("delete from shares where id = ?").param(get(id, by).id()).update();
    }

    public Share.View view(Share share, String origin) {
        return share.view(origin, players.tags(List.of(share.madeBy())).apply(share.madeBy()));
    }

    /** Without what belongs to one visit. Only a subject's own page will do, since a share of a part would open the whole. */
    private static String pathOf(String address) {
        String page = address.replaceFirst("[?#].*", "");
        if (address.length() > LONGEST_PATH
                || !address.matches("[!-~]+")
                || Subject.at(address)
                        .filter(subject -> page.equals(subject.page()) || page.equals(subject.page() + "/replay"))
                        .isEmpty()) {
            throw Refusal.badRequest(
                            "path must be the address of a game's, competition's, night's or board's page, such as /leaderboards/bowling-high, not {0}",
                            "path는 /leaderboards/bowling-high처럼 게임, 대회, 경기일, 순위표 화면의 주소여야 합니다. 받은 값: {0}",
                            Phrase.quote(address))
                    .about("path");
        }
        UriComponentsBuilder kept = UriComponentsBuilder.fromUriString(address).fragment(null);
        List.of(Share.NAME, "cursor", "around", "play").forEach(kept::replaceQueryParam);
        return kept.build().toUriString();
    }

    private List<Share> where(String condition, Object... values) {
        return jdbc.sql("select * from shares where " + condition + " order by made_at desc")
                .params(values)
                .query((row, number) -> new Share(
                        row.getObject("id", UUID.class),
                        row.getString("token"),
                        row.getString("path"),
                        row.getObject("made_by", UUID.class),
                        row.getObject("made_at", OffsetDateTime.class).toInstant()))
                .list();
    }
}
