package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Standing;
import dev.scorebook.game.Status;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.referee.disputes.DisputeQueue;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.StoredEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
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
    private static final Set<String> DECISIONS = Set.of(Story.RULED, Story.VOIDED);

    /** Each folds the game twice. */
    private static final int RULINGS_DRAWN = 10;

    public record Queue(Page<DisputeView> disputes, Map<UUID, GameLists.Heading> games, String status) {}

    /**
     * @param game null where its events cannot be scored
     * @param changes from before its first ruling to after its last, of those on this page
     * @param board the address of the game's first board, short of the position to show it at; null if it has none
     * @param positions of each ruling and void in the log, by its {@code seq}, as the decisions are
     * @param paper null unless the visitor came by a receipt's code
     */
    public record Trail(
            UUID id,
            @Nullable GameView game,
            Audits.Audit audit,
            List<Story.Chapter> chapters,
            @Nullable String next,
            Map<Integer, Story.Decision> decisions,
            List<Story.Change> changes,
            @Nullable String board,
            Map<Integer, Long> positions,
            @Nullable Paper paper) {
        public Phrase headline() {
            if (game == null || !audit.intact()) {
                return Phrase.of("This game’s record is broken", "기록이 손상되었습니다");
            }
            if (game.status() == Status.VOID) {
                return Phrase.of("This game was voided", "무효가 된 게임입니다");
            }
            if (game.disputed()) {
                return Phrase.of("Waiting for a referee", "심판의 판정을 기다립니다");
            }
            if (changes.size() == 1) {
                return Phrase.of(
                        "{0}’s score was corrected",
                        "{0} 선수의 점수를 고쳤습니다", changes.get(0).player());
            }
            if (audit.entries().stream().noneMatch(entry -> entry.type().equals(Story.RULED))) {
                return Phrase.of("Nobody has disputed this game", "이의가 없는 게임입니다");
            }
            return changes.isEmpty()
                    ? Phrase.of("A referee has ruled", "심판이 판정했습니다")
                    : Phrase.of("The result was corrected", "결과를 고쳤습니다");
        }

        public boolean hasReceipt() {
            return game != null && audit.intact() && game.status() == Status.FINISHED;
        }
    }

    /** How a printed receipt compares with the record. */
    public record Paper(boolean stands, Phrase verdict) {}

    private final DisputeQueue queue;
    private final Audits audits;
    private final GameLists lists;
    private final Positions positions;
    private final Groups groups;
    private final Games games;
    private final KindPages kinds;

    RecordPages(
            DisputeQueue queue,
            Audits audits,
            GameLists lists,
            Positions positions,
            Groups groups,
            Games games,
            KindPages kinds) {
        this.games = games;
        this.kinds = kinds;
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
            Visit visit,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(required = false) @Nullable String receipt) {
        UUID game = Ids.of(Scorecard.NOUN, id);
        Audits.Audit audit = audits.ofGame(game, visit.language());
        Page<Audits.Entry> entries = new Paging(TRAIL_ENTRIES, cursor).slice(audit.entries());
        List<Integer> decided = entries.items().stream()
                .filter(entry -> DECISIONS.contains(entry.type()))
                .map(Audits.Entry::seq)
                .toList();
        List<Integer> rulings = entries.items().stream()
                .filter(entry -> audit.intact() && entry.type().equals(Story.RULED) && entry.scoresAfter() != null)
                .map(Audits.Entry::seq)
                .toList();
        boolean scored = audit.entries().stream().allMatch(entry -> entry.scoresAfter() != null);
        return Html.page(
                "audit",
                visit,
                new Trail(
                        game,
                        scored && audit.intact() ? games.view(games.read(game)) : null,
                        audit,
                        Story.chapters(entries.items()),
                        entries.next(),
                        rulings.stream()
                                .skip(Math.max(0, rulings.size() - RULINGS_DRAWN))
                                .collect(Collectors.toMap(seq -> seq, seq -> decision(visit, game, seq))),
                        rulings.isEmpty() || !scored
                                ? List.of()
                                : Story.changes(
                                        games.view(games.read(game, rulings.get(0) - 1)),
                                        games.view(games.read(game, rulings.get(rulings.size() - 1)))),
                        decided.isEmpty() ? null : boardOf(game).orElse(null),
                        positions.of(game, decided),
                        receipt == null ? null : paper(game, audit, receipt)));
    }

    private Story.Decision decision(Visit visit, UUID game, int seq) {
        Scorecard before = games.read(game, seq - 1);
        Scorecard after = games.read(game, seq);
        boolean upheld = after.standing().disputes().stream()
                .anyMatch(dispute -> dispute.status().equals(Ruling.UPHELD)
                        && before.standing().dispute(dispute.id()).isOpen());
        return new Story.Decision(
                upheld,
                SheetChange.of(
                                kinds.sheet(visit, KindPage.Shown.plain(games.view(before))),
                                kinds.sheet(visit, KindPage.Shown.plain(games.view(after))))
                        .orElse(null));
    }

    private Paper paper(UUID game, Audits.Audit audit, String stamp) {
        for (StoredEvent event : games.events(game)) {
            if (audit.intact() && ReceiptPages.stamp(event.seq(), event.hash()).equals(stamp)) {
                return event.seq() == audit.entries().size()
                        ? new Paper(
                                true,
                                Phrase.of(
                                        "Your receipt was issued from this record, and nothing has happened to the game since.",
                                        "이 기록에서 발급한 확인서이며, 그 뒤로 바뀐 것이 없습니다."))
                        : new Paper(
                                false,
                                Phrase.of(
                                        "Your receipt was issued from this record, but more has happened to the game since.",
                                        "이 기록에서 발급한 확인서이지만, 그 뒤에 기록이 더해졌습니다."));
            }
        }
        return new Paper(false, Phrase.of("Your receipt does not match this record.", "확인서가 이 기록과 맞지 않습니다."));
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
