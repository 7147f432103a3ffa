package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Standing;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.referee.disputes.DisputeQueue;
import dev.scorebook.rules.Kinds;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** What disputes leave behind: the referee's queue, and each game's trail. */
@Controller
public final class RecordPages {
    private static final int QUEUED = 20;
    private static final int TRAIL_ENTRIES = 500;
    private static final Set<String> DECISIONS = Set.of("DisputeRuled", "GameVoided");

    public record Queue(Page<DisputeView> disputes, Map<UUID, GameLists.Heading> games, String status) {}

    /**
     * @param board the address of the game's first board, short of the position to show it at; null if it has none
     * @param decisions the position of each ruling and void among the entries, by its {@code seq}
     */
    public record Trail(
            UUID game,
            Audits.Audit audit,
            Page<Audits.Entry> entries,
            @Nullable String board,
            Map<Integer, Long> decisions) {}

    private final DisputeQueue queue;
    private final Audits audits;
    private final GameLists lists;
    private final Positions positions;
    private final Groups groups;

    RecordPages(DisputeQueue queue, Audits audits, GameLists lists, Positions positions, Groups groups) {
        this.queue = queue;
        this.audits = audits;
        this.lists = lists;
        this.positions = positions;
        this.groups = groups;
    }

    @GetMapping("/disputes")
    @Access(Access.Who.READER)
    ResponseEntity<String> queue(
            Visit visit,
            @RequestParam(defaultValue = Standing.Dispute.OPEN) String status,
            @RequestParam(required = false) @Nullable String cursor) {
        Freshness recent = Freshness.recent();
        Page<DisputeView> disputes = queue.worthDeciding(status, new Paging(QUEUED, cursor), recent, visit.caller());
        Map<UUID, GameLists.Heading> about =
                lists.headings(disputes.items().stream().map(DisputeView::game).toList(), recent);
        List<DisputeView> shown = disputes.items().stream()
                .filter(one -> about.containsKey(one.game()))
                .toList();
        return Html.page("disputes", visit, new Queue(new Page<>(shown, disputes.next()), about, status));
    }

    @GetMapping("/games/{id}/audit")
    @Access(Access.Who.READER)
    ResponseEntity<String> trail(
            Visit visit, @PathVariable String id, @RequestParam(required = false) @Nullable String cursor) {
        UUID game = Ids.of(Scorecard.NOUN, id);
        Audits.Audit audit = audits.ofGame(game, visit.language());
        Page<Audits.Entry> entries = new Paging(TRAIL_ENTRIES, cursor).slice(audit.entries());
        List<Integer> decisions = entries.items().stream()
                .filter(entry -> DECISIONS.contains(entry.type()))
                .map(Audits.Entry::seq)
                .toList();
        return Html.page(
                "audit",
                visit,
                new Trail(
                        game,
                        audit,
                        entries,
                        decisions.isEmpty() ? null : boardOf(game).orElse(null),
                        positions.of(game, decisions)));
    }

    private Optional<String> boardOf(UUID id) {
        return Optional.ofNullable(
                        lists.headings(List.of(id), Freshness.recent()).get(id))
                .flatMap(game -> Kinds.named(game.kind()).boards().stream()
                        .findFirst()
                        .map(board -> "/leaderboards/" + board.id() + "?"
                                + (groups.all().stream()
                                                .anyMatch(group -> group.id().equals(game.group()))
                                        ? "group=" + game.group() + "&"
                                        : "")
                                + "asOf="));
    }
}
