package dev.scorebook.competition;

import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Member;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a competition's trail calls its fixtures, entrants, players and games: their names today. */
final class Mentions {
    private final @Nullable NamedSeason today;
    private final Function<UUID, String> names;
    private final Map<String, Phrase> fixtures = new HashMap<>();

    /** @param today null for a competition whose record is broken */
    Mentions(@Nullable NamedSeason today, Function<UUID, String> names) {
        this.today = today;
        this.names = names;
    }

    String player(UUID id) {
        return names.apply(id);
    }

    String players(List<UUID> ids) {
        return ids.stream().map(names).collect(Collectors.joining(", "));
    }

    Phrase entrant(int number) {
        if (number == Fixture.NOBODY) {
            return Phrase.of("nobody", "없음");
        }
        return today != null
                        && today.season().state().entrants().stream().anyMatch(entrant -> entrant.number() == number)
                ? Phrase.plain(today.nameOf(number))
                : Phrase.of("entrant {0}", "{0}번 참가자", number);
    }

    Phrase versus(List<Integer> entrants) {
        return entrants.size() < 2
                ? Phrase.join("", entrants.stream().map(this::entrant).toList())
                : Phrase.of("{0} v {1}", "{0} 대 {1}", entrant(entrants.get(0)), entrant(entrants.get(1)));
    }

    /** A league's by its round and its sides. A knockout's sides may have been others at the time. */
    Phrase fixture(String id) {
        return fixtures.computeIfAbsent(id, this::title);
    }

    private Phrase title(String id) {
        if (today == null) {
            return Phrase.of("fixture {0}", "경기 {0}", id);
        }
        try {
            Fixture fixture = today.season().fixture(id);
            return today.season().format().goesByRounds()
                    ? Phrase.of("Round {0}, {1}", "{0}라운드 {1}", fixture.round(), versus(fixture.entrants()))
                    : today.season().titleOf(fixture);
        } catch (Refusal gone) {
            return Phrase.of("A fixture that was dropped later", "나중에 없어진 경기");
        }
    }

    /** Its players and their scores, or a match's two sides and their legs. */
    Phrase scores(Outcome game) {
        boolean match = today != null && !today.season().state().byTotals() && game.finished();
        int sides = match ? 2 : game.players().size();
        List<Integer> figures = match ? game.matchScore() : game.results();
        return Phrase.plain(IntStream.range(0, sides)
                .mapToObj(side -> IntStream.iterate(
                                side, seat -> seat < game.players().size(), seat -> seat + sides)
                        .mapToObj(seat -> player(game.players().get(seat)))
                        .collect(Collectors.joining(" & ", "", " " + figures.get(side))))
                .collect(Collectors.joining(", ")));
    }

    /** By its players, or by its id where a record is broken. */
    Phrase game(UUID id) {
        Outcome outcome = today == null
                ? Outcome.lost(id)
                : today.season().facts().outcomes().get(id);
        if (outcome == null) {
            return Phrase.of("a game that was taken out later", "나중에 빠진 게임");
        }
        return Phrase.plain(outcome.players().isEmpty() ? id.toString() : players(outcome.players()));
    }

    /** With all that was said of them. */
    Phrase member(Member member) {
        List<Phrase> said = new ArrayList<>();
        if (member.average() != null) {
            said.add(Phrase.of("average {0}", "에버 {0}", member.average()));
        } else if (member.removes("average")) {
            said.add(Phrase.of("no entering average", "시작 에버 없음"));
        }
        if (member.handicap() != null) {
            said.add(Phrase.of("handicap {0}", "핸디 {0}", member.handicap()));
        } else if (member.removes("handicap")) {
            said.add(Phrase.of("no fixed handicap", "고정 핸디 없음"));
        }
        if (member.leads()) {
            said.add(Phrase.of("captain", "주장"));
        } else if (member.removes("captain")) {
            said.add(Phrase.of("not captain", "주장 아님"));
        }
        if (member.visits()) {
            said.add(Phrase.of("guest", "게스트"));
        }
        Phrase name = Phrase.plain(player(member.player()));
        return said.isEmpty() ? name : Phrase.of("{0} ({1})", "{0} ({1})", name, Phrase.join(", ", said));
    }

    Phrase members(List<Member> members) {
        return Phrase.join(", ", members.stream().map(this::member).toList());
    }
}
