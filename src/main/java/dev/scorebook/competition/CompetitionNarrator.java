package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A competition's own events in words. */
record CompetitionNarrator(Mentions say) {
    /** @param game the one that it links, as it then stood */
    Phrase tell(CompetitionEvent event, @Nullable Outcome game) {
        if (event instanceof CompetitionEvent.GameLinked linked) {
            return Phrase.of(
                    "{0}, game {1} entered: {2}",
                    "{0} {1}게임 입력: {2}",
                    say.fixture(linked.fixture()),
                    linked.slot(),
                    game != null && game.finished() ? say.scores(game) : say.game(linked.game()));
        }
        if (event instanceof CompetitionEvent.CompetitionCreated created) {
            Phrase seeding = created.seeding() == null
                    ? Phrase.plain("")
                    : created.seeding().equals("lot")
                            ? Phrase.of("; seeded by lot", ", 추첨 시드")
                            : Phrase.of("; seeded by rating", ", 레이팅 순 시드");
            return Phrase.of(
                    "made: {0}, {1}{2}",
                    "만듦: {1} {0}{2}",
                    Format.of(created.format(), Terms.NONE).title(),
                    Kinds.named(created.kind()).title(),
                    seeding);
        }
        if (event instanceof CompetitionEvent.NameChanged renamed) {
            return renamed.entrant() == null
                    ? Phrase.of("renamed", "이름 변경")
                    : Phrase.of("entrant {0} renamed", "{0}번 참가자 이름 변경", renamed.entrant());
        }
        if (event instanceof CompetitionEvent.PositionRoundDrawn drawn) {
            return Phrase.of("round {0} drawn from the table", "{0}라운드 대진을 순위대로 정함", drawn.round());
        }
        if (event instanceof CompetitionEvent.RoundMoved moved) {
            return Phrase.of("round {0} moved to {1}", "{0}라운드 날짜를 {1}(으)로 옮김", moved.round(), moved.date());
        }
        if (event instanceof CompetitionEvent.RulesChanged changed) {
            return from(changed.fromRound(), TermsInWords.of(changed.rules(), changed.noHandicap()));
        }
        if (event instanceof CompetitionEvent.TeamsDrawn drawn) {
            Phrase teams = Phrase.join(
                    " / ",
                    drawn.teams().stream()
                            .map(team -> Phrase.join(
                                    ", ", team.stream().map(say::entrant).toList()))
                            .toList());
            return drawn.byHand()
                    ? Phrase.of("teams set by hand: {0}", "팀 직접 지정: {0}", teams)
                    : Phrase.of("teams drawn: {0}", "팀 추첨: {0}", teams);
        }
        if (event instanceof CompetitionEvent.FixturesDrawn) {
            return Phrase.of("fixtures drawn", "대진 작성");
        }
        if (event instanceof CompetitionEvent.ReasonGiven) {
            return Phrase.of("the reason for that change", "위 변경의 사유");
        }
        return event instanceof CompetitionEvent.CompetitionCancelled
                ? Phrase.of("cancelled", "대회 취소")
                : ofEntrants(event);
    }

    private Phrase ofEntrants(CompetitionEvent event) {
        if (event instanceof CompetitionEvent.EntrantAdded added) {
            return Phrase.of("entrant {0}: {1}", "{0}번 참가: {1}", added.entrant(), say.members(added.players()));
        }
        if (event instanceof CompetitionEvent.RosterChanged changed) {
            return roster(changed.entrant(), Phrase.plain(say.players(changed.players())));
        }
        if (event instanceof CompetitionEvent.RosterReplaced replaced) {
            return roster(replaced.entrant(), say.members(replaced.players()));
        }
        if (event instanceof CompetitionEvent.PlayerNoted noted) {
            return noted.fromRound() != null
                    ? from(noted.fromRound(), say.member(noted.player()))
                    : Phrase.of("from now on: {0}", "이제부터: {0}", say.member(noted.player()));
        }
        if (event instanceof CompetitionEvent.EntrantWithdrawn withdrawn) {
            return Phrase.of("entrant {0} withdrawn", "{0}번 참가 취소", withdrawn.entrant());
        }
        if (event instanceof CompetitionEvent.EntrantRetired retired) {
            return Phrase.of(
                    "{0} withdrew, and forfeits what has not begun",
                    "{0} 중도 기권, 남은 경기는 기권", say.entrant(retired.entrant()));
        }
        return event instanceof CompetitionEvent.EntrantReturned returned
                ? Phrase.of("{0} is back in", "{0} 복귀", say.entrant(returned.entrant()))
                : ofAFixture(event);
    }

    private Phrase ofAFixture(CompetitionEvent event) {
        if (event instanceof CompetitionEvent.CellsTyped typed) {
            return in(
                    typed.fixture(),
                    Phrase.join(
                            "; ",
                            Stream.concat(
                                            typed.cells().stream().map(this::cell),
                                            typed.players().stream().map(say::member))
                                    .toList()));
        }
        if (event instanceof CompetitionEvent.FixtureForfeited forfeit) {
            return in(
                    forfeit.fixture(),
                    forfeit.entrant() == null
                            ? Phrase.of("forfeit taken back", "기권 취소")
                            : Phrase.of("{0} forfeits", "{0} 기권", say.entrant(forfeit.entrant())));
        }
        if (event instanceof CompetitionEvent.FixtureMoved moved) {
            return in(
                    moved.fixture(),
                    moved.date() == null
                            ? Phrase.of("back on its round's date", "라운드 날짜로 되돌림")
                            : Phrase.of("moved to {0}", "{0}(으)로 옮김", moved.date()));
        }
        if (event instanceof CompetitionEvent.LineupSet lineup) {
            List<String> matches = lineup.slots().stream()
                    .map(match -> match.isEmpty() ? "-" : say.players(match))
                    .toList();
            return in(
                    lineup.fixture(),
                    Phrase.of(
                            "line-up of {0}: {1}",
                            "{0} 출전 명단: {1}", say.entrant(lineup.entrant()), String.join(" / ", matches)));
        }
        if (event instanceof CompetitionEvent.ConflictSettled settled) {
            Phrase cleared = Phrase.join(
                    ", ", settled.cleared().stream().map(say::fixture).toList());
            return in(
                    settled.fixture(),
                    settled.cleared().isEmpty()
                            ? Phrase.of(
                                    "the bracket stands, with {0} through",
                                    "{0} 진출로 대진 유지", say.entrant(settled.winner()))
                            : Phrase.of(
                                    "the new result is followed, and {0} played again", "바뀐 결과에 따라 {0} 재경기", cleared));
        }
        if (event instanceof CompetitionEvent.FixtureBegan began) {
            return in(began.fixture(), Phrase.of("{0} begins", "{0} 시작", say.versus(began.sides())));
        }
        return in(((CompetitionEvent.GameUnlinked) event).fixture(), Phrase.of("a game was taken out", "게임 하나를 뺌"));
    }

    private Phrase cell(CompetitionEvent.Typed cell) {
        Phrase mark = switch (cell.mark()) {
            case "absent" -> Phrase.of("absent", "불참");
            case "vacant" -> Phrase.of("vacant", "결원");
            case "empty" -> Phrase.of("to be bowled", "입력 전");
            default -> Phrase.of("corrected", "정정");
        };
        Phrase who = cell.player() != null
                ? Phrase.plain(say.player(cell.player()))
                : Phrase.of("{0}, position {1}", "{0} {1}번 자리", say.entrant(cell.entrant()), cell.position());
        return Phrase.of("{0}, game {1} {2}", "{0} {1}게임 {2}", who, cell.slot(), mark);
    }

    private Phrase roster(int entrant, Phrase players) {
        return Phrase.of("new roster for {0}: {1}", "{0} 명단 변경: {1}", say.entrant(entrant), players);
    }

    private Phrase in(String fixture, Phrase what) {
        return Phrase.of("{0}: {1}", "{0}: {1}", say.fixture(fixture), what);
    }

    private static Phrase from(int round, Phrase what) {
        return Phrase.of("from round {0}: {1}", "{0}라운드부터: {1}", round, what);
    }
}
