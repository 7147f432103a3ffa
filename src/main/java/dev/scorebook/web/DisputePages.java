package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.audit.Audits;
import dev.scorebook.disputes.Consequences;
import dev.scorebook.disputes.DisputeQueue;
import dev.scorebook.disputes.Rulings;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Standing;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Name;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.projection.Freshness;
import dev.scorebook.results.History;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Timeline;
import gg.jte.Content;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Opening a dispute, the referee's queue, the ruling, and the trail that they leave. */
@Controller
public final class DisputePages {

    /** One of a game's moves, with its number in the replay. */
    public record Listed(int number, int seat, String player, String place, String notation, boolean relative) {}

    public record Opening(GameView game, Content sheet, List<Listed> moves, int move) {}

    public record Queue(Page<DisputeView> disputes, Map<UUID, GameView> games, String status) {}

    public record Bench(
            Scorecard card,
            GameView game,
            DisputeView dispute,
            Content before,
            List<Listed> moves,
            List<Group> groups) {

        /** What an imported file says, where that is why the dispute was opened. */
        public GameEvent.@Nullable Proposal proposed() {
            return card.standing().dispute(dispute.id()).proposed();
        }
    }

    /**
     * The game after the edits, or why they cannot stand.
     *
     * @param unfinished whether the edits leave a finished game unfinished
     * @param asksForRest whether to show the field for the moves that finish it
     */
    public record Preview(
            @Nullable Content after,
            List<String> changes,
            List<String> newPlayers,
            List<String> consequences,
            @Nullable String error,
            boolean unfinished,
            boolean asksForRest) {}

    public record Trail(UUID game, Audits.Audit audit, Page<Audits.Entry> entries) {}

    private static final int QUEUED = 20;
    private static final int TRAIL_ENTRIES = 500;

    private final Games games;
    private final KindPages kinds;
    private final DisputeQueue queue;
    private final Rulings rulings;
    private final Audits audits;
    private final Groups groups;
    private final Players players;
    private final History history;

    DisputePages(
            Games games,
            KindPages kinds,
            DisputeQueue queue,
            Rulings rulings,
            Audits audits,
            Players players,
            Groups groups,
            History history) {
        this.history = history;
        this.groups = groups;
        this.players = players;
        this.games = games;
        this.kinds = kinds;
        this.queue = queue;
        this.rulings = rulings;
        this.audits = audits;
    }

    @GetMapping("/games/{id}/dispute")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> opening(Visit visit, @PathVariable String id, @RequestParam(defaultValue = "0") int move) {
        Scorecard card = games.read(Ids.of(Scorecard.NOUN, id));
        visit.signedIn().requireMayKeepScore(card.players());
        GameView game = games.view(card);
        return Html.page("dispute", visit, new Opening(game, sheet(visit, game), listed(visit, card, game), move));
    }

    @GetMapping("/disputes")
    @Access(Access.Who.READER)
    ResponseEntity<String> queue(
            Visit visit,
            @RequestParam(defaultValue = Standing.Dispute.OPEN) String status,
            @RequestParam(required = false) @Nullable String cursor) {
        Freshness recent = Freshness.recent();
        Page<DisputeView> disputes = queue.worthDeciding(status, new Paging(QUEUED, cursor), recent);
        Map<UUID, GameView> about =
                history.games(disputes.items().stream().map(DisputeView::game).toList(), recent).stream()
                        .collect(Collectors.toMap(GameView::id, game -> game));
        List<DisputeView> shown = disputes.items().stream()
                .filter(one -> about.containsKey(one.game()))
                .toList();
        return Html.page("disputes", visit, new Queue(new Page<>(shown, disputes.next()), about, status));
    }

    @GetMapping("/games/{id}/disputes/{dispute}")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> rulingForm(Visit visit, @PathVariable String id, @PathVariable String dispute) {
        return Html.page("ruling", visit, bench(visit, id, dispute));
    }

    @PostMapping("/games/{id}/disputes/{dispute}/preview")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> preview(
            Visit visit,
            @PathVariable String id,
            @PathVariable String dispute,
            @RequestParam Map<String, String> fields) {
        return Html.page(
                "parts/preview", visit, preview(visit, new RulingForm(fields, bench(visit, id, dispute), visit)));
    }

    private Preview preview(Visit visit, RulingForm form) {
        Bench bench = form.bench();
        try {
            Rulings.Ruled ruled = rulings.preview(
                    bench.game().id(), bench.dispute().id(), form.request(), form.preview(), visit.language());
            GameView after = ruled.game();
            List<String> strangers = after.seats().stream()
                    .map(GameView.Seat::player)
                    .filter(player -> bench.game().seats().stream()
                            .noneMatch(seat -> seat.player().equals(player)))
                    .map(Player.Tag::name)
                    .filter(name -> players.named(Name.of(name)).isEmpty())
                    .toList();
            boolean unfinished = Consequences.reopening(bench.card(), after).isPresent();
            return new Preview(
                    sheet(visit, after),
                    changes(bench.game(), after),
                    strangers,
                    ruled.consequences(),
                    null,
                    unfinished,
                    unfinished || form.hasRest());
        } catch (Refusal refusal) {
            return refused(visit, form, refusal);
        }
    }

    /** A refusal comes back as the preview's text, so that the form keeps all that was typed into it. */
    @PostMapping("/games/{id}/disputes/{dispute}")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> rule(
            Visit visit,
            @PathVariable String id,
            @PathVariable String dispute,
            @RequestParam Map<String, String> fields) {
        Bench bench = bench(visit, id, dispute);
        RulingForm form = new RulingForm(fields, bench, visit);
        if (form.upholds()
                && !form.reopens()
                && bench.card().standing().dispute(bench.dispute().id()).isOpen()) {
            Preview preview = preview(visit, form);
            if (preview.unfinished()) {
                return Html.page("parts/preview", visit, preview);
            }
        }
        try {
            rulings.rule(bench.game().id(), bench.dispute().id(), form.request(), form.decision());
            return ResponseEntity.ok()
                    .header("HX-Redirect", "/games/" + bench.game().id())
                    .build();
        } catch (Refusal refusal) {
            return Html.page("parts/preview", visit, refused(visit, form, refusal));
        }
    }

    @GetMapping("/games/{id}/audit")
    @Access(Access.Who.READER)
    ResponseEntity<String> trail(
            Visit visit, @PathVariable String id, @RequestParam(required = false) @Nullable String cursor) {
        UUID game = Ids.of(Scorecard.NOUN, id);
        Audits.Audit audit = audits.ofGame(game, visit.language());
        return Html.page(
                "audit", visit, new Trail(game, audit, new Paging(TRAIL_ENTRIES, cursor).slice(audit.entries())));
    }

    private static List<String> changes(GameView before, GameView after) {
        return IntStream.range(0, after.seats().size())
                .filter(seat -> !Words.result(before, seat).equals(Words.result(after, seat)))
                .mapToObj(seat -> after.seats().get(seat).player().name() + " " + Words.result(before, seat) + " → "
                        + Words.result(after, seat))
                .toList();
    }

    private static Preview refused(Visit visit, RulingForm form, Refusal refusal) {
        String why = refusal.code() == Refusal.Code.STALE
                ? visit.t(
                        "the game has changed since this form was opened; reload the page, and make the edits again",
                        "이 화면을 연 뒤에 게임이 바뀌었습니다. 새로 고친 뒤 다시 고쳐 주세요")
                : PlainDetails.of(
                        visit.t(refusal.detail()),
                        visit.language(),
                        form.bench().game());
        return new Preview(null, List.of(), List.of(), List.of(), why, false, form.hasRest());
    }

    private Bench bench(Visit visit, String id, String dispute) {
        Scorecard card = games.read(Ids.of(Scorecard.NOUN, id));
        visit.signedIn().requireImpartial(card.players());
        UUID wanted =
                card.standing().dispute(Ids.of(Standing.Dispute.NOUN, dispute)).id();
        GameView game = games.view(card);
        return new Bench(
                card,
                game,
                games.disputes(card).stream()
                        .filter(one -> one.id().equals(wanted))
                        .findFirst()
                        .orElseThrow(),
                sheet(visit, game),
                listed(visit, card, game),
                groups.all());
    }

    private Content sheet(Visit visit, GameView game) {
        return kinds.sheet(visit, KindPage.Shown.plain(game));
    }

    private static List<Listed> listed(Visit visit, Scorecard card, GameView game) {
        List<Timeline.Step> moves =
                card.rules().allowsCorrections() ? card.timeline().moves() : List.of();
        return IntStream.range(0, moves.size())
                .mapToObj(index -> {
                    Timeline.Step step = moves.get(index);
                    return new Listed(
                            index + 1,
                            step.move().seat(),
                            game.seats().get(step.move().seat()).player().name(),
                            visit.t(step.place()),
                            step.notation(),
                            step.before().isRelative(step.move()));
                })
                .toList();
    }
}
