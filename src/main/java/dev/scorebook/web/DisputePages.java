package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Problem;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.files.imports.DroppedGames;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Standing;
import dev.scorebook.query.boards.Effect;
import dev.scorebook.referee.disputes.Consequences;
import dev.scorebook.referee.disputes.PointsAtStake;
import dev.scorebook.referee.disputes.Rulings;
import dev.scorebook.rules.Award;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Timeline;
import gg.jte.Content;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Opening a dispute, and ruling on it. */
@Controller
public final class DisputePages {

    /** One of a game's moves, with its number in the replay. */
    public record Listed(
            int number, int seat, String player, String place, String notation, boolean relative, String plainly) {
        /** Notation that names what was left, as in [10], is easily taken for what fell. */
        public String shown() {
            return plainly.endsWith(" " + notation) ? plainly : notation;
        }
    }

    public record Opening(GameView game, Content sheet, List<Listed> moves, int move) {}

    public record Bench(
            Scorecard card,
            GameView game,
            DisputeView dispute,
            Content before,
            List<Listed> moves,
            List<Group> groups) {

        boolean isOpen() {
            return card.standing().dispute(dispute.id()).isOpen();
        }

        /** Whether the dispute is that a later file no longer has the game. */
        public boolean dropped() {
            return dispute.id().equals(DroppedGames.disputeOn(game.id()));
        }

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
            List<String> effects,
            @Nullable String error,
            boolean unfinished,
            boolean asksForRest) {
        public String gist(Visit visit) {
            if (error != null) {
                return visit.t("This cannot stand: {0}", "이대로는 고칠 수 없습니다: {0}", error);
            }
            return changes.isEmpty() ? visit.t("No result changes.", "결과는 그대로입니다.") : String.join(", ", changes);
        }
    }

    private final Games games;
    private final KindPages kinds;

    private final Rulings rulings;

    private final Groups groups;
    private final Players players;

    DisputePages(Games games, KindPages kinds, Rulings rulings, Players players, Groups groups) {

        this.groups = groups;
        this.players = players;
        this.games = games;
        this.kinds = kinds;

        this.rulings = rulings;
    }

    @GetMapping("/games/{id}/dispute")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> opening(Visit visit, @PathVariable String id, @RequestParam(defaultValue = "0") int move) {
        Scorecard card = games.read(Ids.of(Scorecard.NOUN, id));
        visit.signedIn().requireMayKeepScore(card.players());
        GameView game = games.view(card);
        return Html.page("dispute", visit, new Opening(game, sheet(visit, game), listed(visit, card, game), move));
    }

    @GetMapping("/games/{id}/disputes/{dispute}")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> rulingForm(Visit visit, @PathVariable String id, @PathVariable String dispute) {
        Bench bench = bench(visit, id, dispute);
        return Html.page(bench.isOpen() ? "ruling" : "ruled", visit, bench);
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
                    Stream.concat(
                                    ruled.points().stream().map(PointsAtStake.Change::text),
                                    Objects.requireNonNull(ruled.effects()).stream()
                                            .map(Effect::text))
                            .toList(),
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
        if (form.upholds() && !form.reopens() && bench.isOpen()) {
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

    private static List<String> changes(GameView before, GameView after) {
        return Story.changes(before, after).stream()
                .map(change -> change.player() + " " + change.before() + " → " + change.after())
                .toList();
    }

    private static Preview refused(Visit visit, RulingForm form, Refusal refusal) {
        String why = refusal.code() == Refusal.Code.STALE
                ? visit.t(
                        "the game has changed since this form was opened; reload the page, and make the edits again",
                        "이 화면을 연 뒤에 게임이 바뀌었습니다. 새로 고친 뒤 다시 고쳐 주세요")
                : Labels.detail(
                        Problem.of(refusal, visit.language()),
                        visit.language(),
                        Words.bySeat(form.bench().game()));
        return new Preview(null, List.of(), List.of(), List.of(), List.of(), why, false, form.hasRest());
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
                            game.seats().get(Award.seatOf(step.move())).player().name(),
                            visit.t(step.place()),
                            step.notation(),
                            step.before().isRelative(step.move()),
                            step.before().plainly(step.move()));
                })
                .toList();
    }
}
