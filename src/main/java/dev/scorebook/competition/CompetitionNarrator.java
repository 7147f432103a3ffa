package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Member;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.referee.audit.Narrator;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** @param today null for a competition whose record is broken */
record CompetitionNarrator(@Nullable NamedSeason today, Function<UUID, String> names)
        implements Narrator<CompetitionState> {
    @Override
    public Phrase tell(Object event, @Nullable CompetitionState before, CompetitionState after) {
        if (event instanceof CompetitionEvent.CompetitionCreated created) {
            Phrase seeding = created.seeding() == null
                    ? Phrase.plain("")
                    : created.seeding().equals("lot")
                            ? Phrase.of("; seeded by lot", ", 추첨 시드")
                            : Phrase.of("; seeded by rating", ", 레이팅 순 시드");
            return Phrase.of(
                    "made: {0}, {1}{2}",
                    "만듦: {1} {0}{2}", after.format().title(), after.kind().title(), seeding);
        }
        if (event instanceof CompetitionEvent.EntrantAdded added) {
            return Phrase.of("entrant {0}: {1}", "{0}번 참가: {1}", added.entrant(), members(added.players()));
        }
        if (event instanceof CompetitionEvent.RosterReplaced replaced) {
            return Phrase.of(
                    "new roster for {0}: {1}",
                    "{0} 명단 변경: {1}", entrant(replaced.entrant()), members(replaced.players()));
        }
        if (event instanceof CompetitionEvent.RosterChanged changed) {
            return Phrase.of(
                    "new roster for {0}: {1}",
                    "{0} 명단 변경: {1}",
                    entrant(changed.entrant()),
                    members(changed.players().stream().map(Member::plain).toList()));
        }
        if (event instanceof CompetitionEvent.PlayerNoted noted) {
            return members(List.of(noted.player()));
        }
        if (event instanceof CompetitionEvent.EntrantRetired retired) {
            return Phrase.of("{0} withdraws", "{0} 중도 포기", entrant(retired.entrant()));
        }
        if (event instanceof CompetitionEvent.EntrantReturned returned) {
            return Phrase.of("{0}: withdrawal taken back", "{0} 중도 포기 취소", entrant(returned.entrant()));
        }
        if (event instanceof CompetitionEvent.FixtureMoved moved) {
            return Phrase.of("{0} moved", "{0} 날짜 변경", moved.fixture());
        }
        if (event instanceof CompetitionEvent.LineupSet lineup) {
            return Phrase.of("{0}: line-up of {1}", "{0}: {1} 출전 명단", lineup.fixture(), entrant(lineup.entrant()));
        }
        if (event instanceof CompetitionEvent.ReasonGiven) {
            return Phrase.of("the reason for that", "그 사유");
        }
        if (event instanceof CompetitionEvent.EntrantWithdrawn withdrawn) {
            return Phrase.of("entrant {0} withdrawn", "{0}번 참가 취소", withdrawn.entrant());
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
            return Phrase.of(
                    "from round {0}: {1}",
                    "{0}라운드부터: {1}", changed.fromRound(), TermsInWords.of(changed.rules(), changed.noHandicap()));
        }
        if (event instanceof CompetitionEvent.TeamsDrawn drawn) {
            Phrase teams = Phrase.join(
                    " / ",
                    drawn.teams().stream()
                            .map(team -> Phrase.join(
                                    ", ", team.stream().map(this::entrant).toList()))
                            .toList());
            return drawn.byHand()
                    ? Phrase.of("teams set by hand: {0}", "팀 직접 지정: {0}", teams)
                    : Phrase.of("teams drawn: {0}", "팀 추첨: {0}", teams);
        }
        if (event instanceof CompetitionEvent.FixturesDrawn) {
            return Phrase.of("fixtures drawn", "대진 작성");
        }
        return event instanceof CompetitionEvent.CompetitionCancelled
                ? Phrase.of("cancelled", "대회 취소")
                : ofAFixture(event);
    }

    @Override
    public @Nullable String reason(Object event) {
        return event instanceof CompetitionEvent.Reasoned reasoned ? reasoned.reason() : null;
    }

    /** By its players, or by its id where a record is broken. */
    private Phrase game(UUID id) {
        if (today == null) {
            return Phrase.plain(id.toString());
        }
        Outcome outcome = today.season().facts().outcomes().get(id);
        if (outcome == null) {
            return Phrase.of("a game that was taken out later", "나중에 빠진 게임");
        }
        return Phrase.plain(
                outcome.players().isEmpty()
                        ? id.toString()
                        : outcome.players().stream().map(names).collect(Collectors.joining(", ")));
    }

    private Phrase ofAFixture(Object event) {
        if (event instanceof CompetitionEvent.GameLinked linked) {
            return Phrase.of(
                    "{0}, game {1} entered: {2}",
                    "{0} {1}게임 입력: {2}", linked.fixture(), linked.slot(), game(linked.game()));
        }
        if (event instanceof CompetitionEvent.CellsTyped typed) {
            return Phrase.of(
                    "{0}: {1}",
                    "{0}: {1}",
                    typed.fixture(),
                    Phrase.join(
                            "; ",
                            Stream.concat(
                                            typed.cells().stream().map(this::cell),
                                            typed.players().stream().map(member -> members(List.of(member))))
                                    .toList()));
        }
        if (event instanceof CompetitionEvent.FixtureForfeited forfeit) {
            return forfeit.entrant() == null
                    ? Phrase.of("{0}: forfeit taken back", "{0}: 기권 취소", forfeit.fixture())
                    : Phrase.of("{0}: {1} forfeits", "{0}: {1} 기권", forfeit.fixture(), entrant(forfeit.entrant()));
        }
        if (event instanceof CompetitionEvent.ConflictSettled settled) {
            return settled.cleared().isEmpty()
                    ? Phrase.of(
                            "{0}: the bracket stands, with {1} through",
                            "{0}: {1} 진출로 대진 유지", settled.fixture(), entrant(settled.winner()))
                    : Phrase.of(
                            "{0}: the new result is followed, and {1} played again",
                            "{0}: 바뀐 결과에 따라 {1} 재경기", settled.fixture(), String.join(", ", settled.cleared()));
        }
        if (event instanceof CompetitionEvent.FixtureBegan began) {
            return Phrase.of(
                    "{0} begins: {1} against {2}",
                    "{0} 시작: {1} 대 {2}",
                    began.fixture(),
                    entrant(began.sides().get(0)),
                    entrant(began.sides().get(1)));
        }
        CompetitionEvent.GameUnlinked unlinked = (CompetitionEvent.GameUnlinked) event;
        return Phrase.of("{0}: game {1} dropped", "{0}: 게임 {1} 제외", unlinked.fixture(), unlinked.game());
    }

    private Phrase cell(CompetitionEvent.Typed cell) {
        Phrase mark = switch (cell.mark()) {
            case "absent" -> Phrase.of("absent", "불참");
            case "vacant" -> Phrase.of("vacant", "결원");
            case "empty" -> Phrase.of("to be bowled", "입력 전");
            default -> Phrase.of("corrected", "정정");
        };
        Phrase who = cell.player() != null
                ? Phrase.plain(names.apply(cell.player()))
                : Phrase.of("{0}, position {1}", "{0} {1}번 자리", entrant(cell.entrant()), cell.position());
        return Phrase.of("{0}, game {1} {2}", "{0} {1}게임 {2}", who, cell.slot(), mark);
    }

    private Phrase members(List<Member> members) {
        return Phrase.join(
                ", ",
                members.stream()
                        .map(member -> Phrase.of(
                                "{0}{1}{2}",
                                "{0}{1}{2}",
                                names.apply(member.player()),
                                member.average() == null
                                        ? ""
                                        : Phrase.of(" (average {0})", " (에버 {0})", member.average()),
                                member.handicap() == null
                                        ? ""
                                        : Phrase.of(" (handicap {0})", " (핸디 {0})", member.handicap())))
                        .toList());
    }

    private Phrase entrant(int number) {
        return today != null
                        && today.season().state().entrants().stream().anyMatch(entrant -> entrant.number() == number)
                ? Phrase.plain(today.nameOf(number))
                : Phrase.of("entrant {0}", "{0}번 참가자", number);
    }
}
