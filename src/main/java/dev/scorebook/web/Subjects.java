package dev.scorebook.web;

import dev.scorebook.api.Ids;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Role;
import dev.scorebook.club.shares.Share;
import dev.scorebook.club.shares.Shareable;
import dev.scorebook.club.shares.Subject;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.Stages;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.GameLinks;
import dev.scorebook.game.Games;
import dev.scorebook.game.Rematches;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Failures;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Who may share a subject, what it is called, and which games it leads to. */
@Component
public record Subjects(
        Games games,
        GameLinks links,
        Rematches rematches,
        Competitions competitions,
        Stages stages,
        Groups groups,
        Boards boards,
        Leaderboards leaderboards,
        Players players,
        Clock clock)
        implements Shareable {

    /** Whether the share opens what the address shows. */
    public boolean opens(Share share, String address) {
        Subject shared = share.subject();
        return Subject.at(address)
                .filter(asked -> shared.covers(asked)
                        || (asked instanceof Subject.Competition stage && leadsToStage(shared, stage.id()))
                        || (asked instanceof Subject.Game game && leadsTo(shared, game.id())))
                .isPresent();
    }

    /** Null too for one that the visitor's share does not open, so that a TV is never sent to sign in. */
    @Nullable
    UUID rematchOf(UUID game, Visit visit) {
        String shared = visit.sharedPage();
        return rematches
                .latest(game)
                .filter(next -> shared == null || leadsTo(Subject.at(shared).orElseThrow(), next))
                .orElse(null);
    }

    public boolean leadsTo(Subject shared, UUID game) {
        if (shared instanceof Subject.Game first) {
            return rematches.leadsTo(first.id(), game);
        }
        if (shared instanceof Subject.Competition) {
            return links.of(game)
                    .filter(link -> leadsToStage(shared, link.id()))
                    .isPresent();
        }
        try {
            Scorecard card = games.read(game);
            Scorecard.Filing filed = card.filing();
            return shared instanceof Subject.Board board
                    ? filed.players().stream().anyMatch(player -> ranks(board, player, game))
                    : filed.group() != null
                            && card.status() != Status.VOID
                            && shared.equals(new Subject.Night(
                                    filed.group(), LocalDate.ofInstant(filed.playedAt(), clock.getZone())));
        } catch (Refusal refusal) {
            // Someone with a share is not told which games there are.
            if (Failures.isPassing(refusal)) {
                throw refusal;
            }
            return false;
        }
    }

    /** A tournament's stages have one share. */
    private boolean leadsToStage(Subject shared, UUID stage) {
        return shared instanceof Subject.Competition own
                && (own.id().equals(stage) || stages.of(own.id()).contains(stage));
    }

    private boolean ranks(Subject.Board board, UUID player, UUID game) {
        Map<String, String> query = board.query();
        return leaderboards
                .rank(
                        boards.get(board.id()),
                        Leaderboards.Scope.of(query),
                        query,
                        players.get(player.toString()),
                        new Paging(1, null),
                        Freshness.ANY)
                .items()
                .stream()
                .anyMatch(row -> game.equals(row.game()));
    }

    @Override
    public void requireMayShare(Subject subject, Caller by) {
        if (subject instanceof Subject.Game game) {
            Scorecard card = games.read(game.id());
            if (card.onlyFor() != null) {
                throw by.mayKeepScore(card.players())
                        ? Refusal.Code.FORBIDDEN.because(
                                "an assignment's game is a mark, and marks are never shared", "과제 게임은 성적이므로 공유할 수 없습니다")
                        : Ids.notFound(Scorecard.NOUN, game.id());
            }
            by.requireMayKeepScore(card.players());
        } else if (!by.role().atLeast(Role.REFEREE)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "a player may share only a game that they sit in", "선수는 자신이 참가한 게임만 공유할 수 있습니다");
        }
        // It refuses what does not exist.
        title(subject);
    }

    public Phrase title(Subject subject) {
        if (subject instanceof Subject.Game game) {
            Scorecard card = games.read(game.id());
            return Phrase.of(
                    "{0}: {1}",
                    "{0}: {1}",
                    card.rules().title(),
                    Words.names(card.players().stream()
                            .map(players.tags(card.players()))
                            .toList()));
        }
        if (subject instanceof Subject.Competition competition) {
            return Phrase.plain(competitions.read(competition.id(), null).name());
        }
        if (subject instanceof Subject.Night night) {
            return Phrase.plain(groups.get(night.group().toString()).name() + " · " + night.day());
        }
        Subject.Board board = (Subject.Board) subject;
        Phrase title = boards.get(board.id()).board().title();
        return board.group().isEmpty()
                ? title
                : Phrase.of(
                        "{0} · {1}",
                        "{0} · {1}", groups.referredTo(board.group()).name(), title);
    }
}
