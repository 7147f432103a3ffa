package dev.scorebook.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.Stats;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Two players' record against each other, and their games. */
@Controller
public final class RivalPages {
    private static final int LISTED = 20;

    /** @param stats the first player's in these games, and then the other's */
    public record Rivalry(Rules rules, History.Versus record, List<JsonNode> stats, Page<History.Entry> games) {}

    /** @param shown null for two who have never met */
    public record Rivals(
            Player player,
            Player other,
            List<String> kinds,
            @Nullable Rivalry shown) {}

    private final Players players;
    private final History history;
    private final Stats stats;

    RivalPages(Players players, History history, Stats stats) {
        this.players = players;
        this.history = history;
        this.stats = stats;
    }

    @GetMapping("/players/{id}/versus/{rival}")
    @Access(Access.Who.READER)
    ResponseEntity<String> rivals(
            Visit visit,
            @PathVariable String id,
            @PathVariable String rival,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(required = false) @Nullable String cursor) {
        Player player = players.get(id);
        Player other = players.get(rival);
        GameFilter theirs = GameFilter.all(Freshness.recent())
                .seenBy(visit.caller())
                .playedBy(player)
                .against(other);
        List<String> kinds = history.kinds(theirs);
        if (kinds.isEmpty()) {
            return Html.page("rivals", visit, new Rivals(player, other, kinds, null));
        }
        Rules rules = Kinds.named(kind.isEmpty() ? kinds.get(0) : kind);
        GameFilter shown = theirs.ofKind(rules.kind());
        Rivalry rivalry = new Rivalry(
                rules,
                history.versus(shown, other),
                List.of(
                        stats.of(rules, shown),
                        stats.of(rules, shown.playedBy(other).against(player))),
                history.results(shown, new Paging(LISTED, cursor)));
        return Html.page("rivals", visit, new Rivals(player, other, kinds, rivalry));
    }
}
