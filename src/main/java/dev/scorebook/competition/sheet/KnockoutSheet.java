package dev.scorebook.competition.sheet;

import dev.scorebook.competition.season.Fixture;
import java.util.List;

/** A knockout's matches, and how far everyone has come. */
record KnockoutSheet(SheetParts parts, int round) {
    List<Section> sections() {
        Section table = new Section(
                parts.say("Places", "순위"),
                Section.Role.TABLE,
                SheetParts.columns(
                        parts.rank(),
                        Section.Column.text(parts.say("Name", "이름")),
                        Section.Column.named(parts.say("Won", "승")),
                        Section.Column.named(parts.say("Lost", "패"))));
        parts.named()
                .standings()
                .knockout(round)
                .forEach(row -> table.add(row.rank(), row.name(), row.won(), row.lost()));
        Section matches = new Section(
                parts.say("Matches", "경기"),
                Section.Role.RESULTS,
                SheetParts.columns(
                        Section.Column.text(parts.say("Match", "경기")),
                        Section.Column.text(parts.say("First side", "첫째 편")),
                        Section.Column.bare(parts.say("Result", "결과")),
                        Section.Column.text(parts.say("Second side", "둘째 편"))));
        for (Fixture fixture : parts.season().fixtures()) {
            if (fixture.round() <= round && !fixture.entrants().isEmpty()) {
                List<String> figures = parts.named().figures(fixture);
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
