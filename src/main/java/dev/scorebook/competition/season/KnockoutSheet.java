package dev.scorebook.competition.season;

import java.util.List;

/** A knockout's matches, and how far everyone has come. */
record KnockoutSheet(SheetParts parts, Knockout knockout, int round) {
    List<Section> sections() {
        Section table = Section.of(
                parts.say("Places", "순위"),
                Section.Role.TABLE,
                parts.rank(),
                parts.text("Name", "이름"),
                parts.named("Won", "승"),
                parts.named("Lost", "패"));
        knockout.table(parts.standings(), 1, round)
                .forEach(row -> table.add(row.rank(), row.name(), row.won(), row.lost()));
        Section matches = Section.of(
                parts.say("Matches", "경기"),
                Section.Role.RESULTS,
                parts.text("Match", "경기"),
                parts.text("First side", "첫째 편"),
                parts.bare("Result", "결과"),
                parts.text("Second side", "둘째 편"));
        for (Fixture fixture : parts.season().fixtures()) {
            if (fixture.round() <= round && !fixture.entrants().isEmpty()) {
                List<String> figures = parts.season().figures(fixture);
                matches.add(
                        parts.inFixture(fixture.id(), fixture),
                        parts.name(fixture.sides().get(0), fixture),
                        figures.get(0) + "–" + figures.get(1),
                        parts.name(fixture.sides().get(1), fixture));
            }
        }
        return List.of(table, matches);
    }
}
