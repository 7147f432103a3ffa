package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.boards.Records;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.Days;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The wall of records. */
@Controller
public final class WallPages {
    public record Wall(
            List<String> kinds, Rules rules, List<Group> groups, Map<String, String> asked, List<Records.Line> lines) {
        public String given(String name) {
            return asked.getOrDefault(name, "").strip();
        }

        /** What it is narrowed by, as a query to carry to another kind or to a board. */
        public String scope() {
            return Stream.of("group", "from", "to", "asOf")
                    .filter(name -> !given(name).isEmpty())
                    .map(name -> name + "=" + Visit.encoded(given(name)))
                    .collect(Collectors.joining("&"));
        }
    }

    private final Records records;
    private final Groups groups;
    private final Positions positions;
    private final KindPages kinds;

    WallPages(Records records, Groups groups, Positions positions, KindPages kinds) {
        this.records = records;
        this.groups = groups;
        this.positions = positions;
        this.kinds = kinds;
    }

    @GetMapping("/records")
    @Access(Access.Who.READER)
    ResponseEntity<String> wall(Visit visit, @RequestParam Map<String, String> asked) {
        List<String> offered = kinds.offered(visit).stream().map(KindPage::kind).toList();
        List<String> listed = offered.stream()
                .filter(kind -> Records.areKeptIn(Kinds.named(kind)))
                .toList();
        Rules rules = Kinds.named(asked.getOrDefault("kind", (listed.isEmpty() ? offered : listed).get(0)));
        Records.Range range = new Records.Range(
                groups.chosen(asked.get("group")),
                Days.between(asked.get("from"), asked.get("to")),
                positions.asOf(asked.get("asOf")));
        return Html.page(
                "board/wall",
                visit,
                new Wall(listed, rules, groups.all(), asked, records.of(rules, range, Freshness.recent())));
    }
}
