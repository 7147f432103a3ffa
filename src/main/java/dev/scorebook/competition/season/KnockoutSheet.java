package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.List;

/** A knockout's matches, and how far everyone has come. */
record KnockoutSheet(SheetParts parts, Knockout knockout, int round) {

    List<Section> sections() {
        List<Section> sections = new ArrayList<>(List.of(table(), matches()));
        if (!parts.season().state().byTotals() && parts.season().lastRoundBegun() > 0) {
            sections.add(new PlayersSheet(parts, round).together());
        }
        return sections;
    }

    private Section table() {
        Section table = Section.of(
                parts.say("Places", "순위"),
                Section.Role.TABLE,
                parts.rank(),
                parts.text("Name", "이름"),
                parts.named("Won", "승"),
                parts.named("Lost", "패"));
        knockout.table(parts.standings(), 1, round)
                .forEach(row -> table.add(row.rank(), parts.inTable(row.entrant()), row.won(), row.lost()));
        return table;
    }

    private Section matches() {
        Section matches = Section.of(
                parts.say("Matches", "경기"),
                Section.Role.RESULTS,
                parts.text("Match", "경기"),
                parts.text("First side", "첫째 편"),
                parts.bare("Result", "결과"),
                parts.text("Second side", "둘째 편"));
        for (Fixture fixture : parts.season().entered()) {
            if (fixture.round() <= round && !fixture.entrants().isEmpty()) {
                FixtureWords words = parts.words(fixture);
                matches.add(
                        parts.inFixture(parts.say(parts.season().titleOf(fixture)), fixture),
                        parts.side(fixture, 0),
                        new Section.Item(parts.say(words.result()), null)
                                .marked(Marks.in(parts.season(), fixture)
                                        .where(cell -> !fixture.games().isEmpty())),
                        parts.side(fixture, 1));
            }
        }
        return matches;
    }
}
