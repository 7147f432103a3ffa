package dev.scorebook.referee.inbox;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.Games;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Scorecard;
import dev.scorebook.referee.disputes.PointsAtStake;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Failures;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamTypes;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Says what a notice is about, with the game as that event left it and with today's names. */
@Component
record NoticeWords(Games games, Players players, PointsAtStake points) {
    StoredEvent eventOf(Notice notice) {
        return games.events(notice.game(), notice.seq() - 1, 1).iterator().next();
    }

    Phrase of(Notice notice, StoredEvent event, Caller reader) {
        String who = players.tags(List.of(notice.by())).apply(notice.by()).name();
        try {
            return said(notice, StreamTypes.FORMAT.read(event.type(), event.data()), who, reader);
        } catch (Refusal unreadable) {
            if (Failures.isPassing(unreadable)) {
                throw unreadable;
            }
            return Phrase.of("{0} changed a game that can no longer be read.", "{0} 님이 바꾼 게임을 지금은 읽을 수 없습니다.", who);
        }
    }

    private Phrase said(Notice notice, Object event, String who, Caller reader) {
        Scorecard card = games.read(notice.game(), notice.seq());
        Phrase game = inWords(card, reader);
        boolean many = notice.events() > 1;
        if (event instanceof GameEvent.DisputeOpened opened) {
            return many
                    ? Phrase.of(
                            "{0}’s import disputes {3} games. The last is {1}: “{2}”",
                            "{0} 님이 가져온 파일로 {3}게임에 이의가 열렸습니다. 마지막은 {1}입니다: “{2}”",
                            who,
                            game,
                            opened.reason(),
                            notice.events())
                    : Phrase.of("{0} disputes {1}: “{2}”", "{0} 님이 {1}에 이의를 제기했습니다: “{2}”", who, game, opened.reason());
        }
        if (event instanceof GameEvent.DisputeRuled ruled) {
            if (!ruled.decision().equals(Ruling.UPHELD)) {
                return Phrase.of(
                        "{0} rejected the dispute, so {1} stands: “{2}”",
                        "{0} 님이 이의를 기각해 {1} 그대로입니다: “{2}”", who, game, ruled.reason());
            }
            Phrase before = inWords(games.read(notice.game(), notice.seq() - 1), reader);
            return withPoints(
                    notice,
                    before.equals(game)
                            ? Phrase.of(
                                    "{0} upheld the dispute: “{2}” The result is still {1}.",
                                    "{0} 님이 이의를 인정했습니다: “{2}” 결과는 {1} 그대로입니다.", who, game, ruled.reason())
                            : Phrase.of(
                                    "{0} upheld the dispute: “{2}” It was {3}, and is now {1}.",
                                    "{0} 님이 이의를 인정했습니다: “{2}” {3}에서 {1}(으)로 바뀌었습니다.",
                                    who,
                                    game,
                                    ruled.reason(),
                                    before));
        }
        if (event instanceof GameEvent.GameVoided voided) {
            return many
                    ? Phrase.of(
                            "{0} voided {3} of your games, which no longer count. The last is {1}: “{2}”",
                            "{0} 님이 {3}게임을 무효로 해 기록에서 빠졌습니다. 마지막은 {1}입니다: “{2}”",
                            who,
                            game,
                            voided.reason(),
                            notice.events())
                    : withPoints(
                            notice,
                            Phrase.of(
                                    "{0} voided {1}: “{2}” It no longer counts.",
                                    "{0} 님이 {1} 게임을 무효로 했습니다: “{2}” 이제 기록에서 빠집니다.", who, game, voided.reason()));
        }
        return Phrase.of(
                "{0} entered your game: {1}. If that is wrong, dispute it.",
                "{0} 님이 내 게임을 입력했습니다: {1}. 틀렸다면 이의를 제기하세요.", who, game);
    }

    private Phrase withPoints(Notice notice, Phrase said) {
        List<Phrase> moved = points.movedBy(notice.game(), notice.position());
        return moved.isEmpty() ? said : Phrase.of("{0} {1}.", "{0} {1}.", said, Phrase.join(". ", moved));
    }

    /** Whoever a ruling has taken a personal game from is not shown its marks. */
    private Phrase inWords(Scorecard card, Caller reader) {
        if (card.onlyFor() != null && !reader.mayKeepScore(card.players())) {
            return Phrase.of("another player’s game", "다른 선수의 게임");
        }
        Function<UUID, Player.Tag> tags = players.tags(card.players());
        Play play = card.play();
        boolean byLegs =
                play.finished() && play.seats() > 1 && card.table().setup().oneLegOnPoints();
        String results = IntStream.range(0, play.seats())
                .mapToObj(seat -> tags.apply(card.players().get(seat)).name() + " "
                        + (byLegs
                                ? (play.winners().contains(seat) ? 1 : 0) + " (" + play.score(seat) + ")"
                                : String.valueOf(play.result(seat))))
                .collect(Collectors.joining(", "));
        return play.finished()
                ? Phrase.of("{1} ({0})", "{0} ({1})", card.rules().title(), results)
                : Phrase.of(
                        "{1} ({0}, unfinished)", "{0} ({1}, 미완료)", card.rules().title(), results);
    }
}
