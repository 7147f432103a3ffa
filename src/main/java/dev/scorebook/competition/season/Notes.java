package dev.scorebook.competition.season;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** All that a competition has been told of its players, in order, so that a fixture can go by what held when it began. */
record Notes(Map<UUID, List<Note>> byPlayer) {
    static final Notes NONE = new Notes(Map.of());

    /** @param whole whether it takes the place of all that was known */
    record Note(int version, CompetitionEvent.PlayerNoted said, boolean whole) {
        boolean holds(Occasion occasion, int slot) {
            if (said.fromRound() != null) {
                return said.fromRound() <= occasion.round();
            }
            CompetitionEvent.TypedInto into = said.into();
            return version <= occasion.version()
                    || (into != null
                            && FixtureId.of(into.fixture()).equals(occasion.fixture())
                            && !into.filled().contains(slot));
        }
    }

    Notes with(int version, CompetitionEvent.PlayerNoted said) {
        return with(List.of(new Note(version, said, false)));
    }

    /** For the whole season. A player of whom nothing is said keeps what is known. */
    Notes replacing(int version, List<Member> players) {
        return with(players.stream()
                .filter(member -> !member.saysNothing())
                .map(member -> new Note(version, new CompetitionEvent.PlayerNoted(member, 1, null), true))
                .toList());
    }

    private Notes with(List<Note> notes) {
        if (notes.isEmpty()) {
            return this;
        }
        Map<UUID, List<Note>> more = new HashMap<>(byPlayer);
        for (Note note : notes) {
            more.merge(
                    note.said.player().player(),
                    List.of(note),
                    (before, next) ->
                            Stream.concat(before.stream(), next.stream()).toList());
        }
        return new Notes(more);
    }

    Member of(UUID player, Occasion occasion, int slot) {
        Member known = Member.plain(player);
        for (Note note : byPlayer.getOrDefault(player, List.of())) {
            if (note.holds(occasion, slot)) {
                known = note.whole ? note.said.player() : note.said.player().over(known);
            }
        }
        return known;
    }
}
