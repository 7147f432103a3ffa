package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Award;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Timeline;
import gg.jte.Content;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A game: to keep score in, to watch, and to replay. */
@Controller
public final class GamePages {

    /**
     * The part of the page that is drawn again at each version.
     *
     * @param legal for each seat, the keys of the pad that it may press now
     * @param undo whether the visitor could take back a move now
     */
    public record Live(GameView game, Content sheet, List<List<String>> legal, boolean undo, int moves) {}

    /**
     * @param controls null for someone who only watches
     * @param result null until the game is finished, and where its sheet is to stand alone
     * @param state for a pad that scores by itself
     * @param rematch the latest of the games that followed this one
     */
    public record GamePage(
            Scorecard card,
            Live live,
            @Nullable Result result,
            @Nullable Content controls,
            @Nullable PadState state,
            String release,
            boolean leftFixture,
            Phrase fixtureTitle,
            List<DisputeView> disputes,
            boolean tv,
            boolean inPerson,
            @Nullable UUID rematch,
            boolean mayAbandon,
            boolean mayShare) {
        /** Whether a pad takes up part of the screen. */
        public boolean docked() {
            return controls != null && !inPerson;
        }
    }

    /**
     * @param stage the kind's own replay, or null for one that steps through {@code moves}
     * @param race null beside a stage, and without moves
     */
    public record Replay(
            GameView game,
            int moves,
            int at,
            Moment moment,
            @Nullable Content stage,
            @Nullable Race race,
            boolean mayShare) {}

    public record Moment(String caption, Content sheet) {}

    private final Games games;
    private final KindPages kinds;
    private final Subjects subjects;
    private final PadStates pads;
    private final Release release;
    private final Honours honours;

    GamePages(Games games, KindPages kinds, Subjects subjects, PadStates pads, Release release, Honours honours) {
        this.honours = honours;
        this.pads = pads;
        this.release = release;
        this.subjects = subjects;
        this.games = games;
        this.kinds = kinds;
    }

    @GetMapping("/games/{id}")
    @Access(Access.Who.READER)
    ResponseEntity<String> game(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "false") boolean tv,
            @RequestParam(defaultValue = "false") boolean play) {
        Scorecard card = read(id);
        Optional<KindPage> kind = kinds.of(card.rules().kind());
        boolean inPerson = kind.filter(KindPage::playedInPerson).isPresent();
        boolean controlled = !tv
                && keepsScore(visit, card)
                && (!inPerson || play || visit.signedIn().sitsAmong(card.players()));
        Live live = live(visit, card, tv);
        boolean scores = controlled && kind.filter(KindPage::scoredInBrowser).isPresent();
        return Html.page(
                "game",
                visit,
                new GamePage(
                        card,
                        live,
                        tv || inPerson || card.status() != Status.FINISHED ? null : result(visit, card, live.game()),
                        kind.filter(page -> controlled)
                                .map(page -> page.controls(visit, card))
                                .orElse(null),
                        scores ? pads.of(visit, card, live.game()) : null,
                        release.id(),
                        games.hasLeftItsFixture(live.game()),
                        games.fixtureTitle(live.game()).orElse(Phrase.of("The fixture", "경기 화면")),
                        games.disputes(card),
                        tv,
                        inPerson,
                        subjects.rematchOf(card.id(), visit),
                        visit.caller() != null && games.mayAbandon(card, visit.signedIn()),
                        mayShare(visit, card)));
    }

    @GetMapping("/games/{id}/live")
    @Access(Access.Who.READER)
    ResponseEntity<String> livePart(
            Visit visit, @PathVariable String id, @RequestParam(defaultValue = "false") boolean tv) {
        return Html.page("parts/live", visit, live(visit, read(id), tv));
    }

    @GetMapping("/games/{id}/pad")
    @Access(Access.Who.PLAYER)
    ResponseEntity<PadState> padState(Visit visit, @PathVariable String id) {
        Scorecard card = read(id);
        return ResponseEntity.ok(pads.of(visit, card, games.view(card)));
    }

    @GetMapping("/games/{id}/replay")
    @Access(Access.Who.READER)
    ResponseEntity<String> replay(
            Visit visit, @PathVariable String id, @RequestParam(required = false) @Nullable Integer at) {
        Scorecard card = read(id);
        Content stage = kinds.of(card.rules().kind())
                .filter(page -> card.keepsEveryMove())
                .flatMap(page -> page.replay(visit, card))
                .orElse(null);
        GameView game = games.view(card);
        int moves = card.timeline().moves().size();
        // Bare totals have nothing to step through.
        boolean bare =
                card.timeline().moves().stream().allMatch(step -> card.rules().isTotal(step.notation()));
        int first = at != null ? at : bare ? moves : 0;
        return Html.page(
                "replay",
                visit,
                new Replay(
                        game,
                        moves,
                        first,
                        moment(visit, card, first),
                        stage,
                        stage != null || moves == 0 ? null : Race.of(card, game, () -> games.events(card.id())),
                        mayShare(visit, card)));
    }

    @GetMapping("/games/{id}/moment")
    @Access(Access.Who.READER)
    ResponseEntity<String> momentPart(Visit visit, @PathVariable String id, @RequestParam(defaultValue = "0") int at) {
        return Html.page("parts/moment", visit, moment(visit, read(id), at));
    }

    private Live live(Visit visit, Scorecard card, boolean tv) {
        GameView game = games.view(card);
        List<Timeline.Step> moves = card.timeline().moves();
        List<Integer> seats = IntStream.range(0, card.players().size()).boxed().toList();
        boolean scorer = !tv && keepsScore(visit, card);
        List<List<Integer>> numbers = seats.stream()
                .map(seat -> IntStream.rangeClosed(1, moves.size())
                        .filter(number -> moves.get(number - 1).move().seat() == seat)
                        .boxed()
                        .toList())
                .toList();
        List<String> keys = scorer && card.status() == Status.PLAYING
                ? kinds.of(game.kind()).map(KindPage::keys).orElse(List.of())
                : List.of();
        return new Live(
                game,
                kinds.sheet(visit, new KindPage.Shown(game, numbers, card.play(), !tv && visit.keepsScoreIn(card))),
                seats.stream()
                        .map(seat -> keys.stream()
                                .filter(key -> isLegal(card, key, seat))
                                .toList())
                        .toList(),
                scorer && games.mayUndo(card, visit.signedIn()),
                moves.size());
    }

    private Result result(Visit visit, Scorecard card, GameView game) {
        return new Result(
                card,
                game,
                kinds.of(game.kind())
                        .map(page -> page.highlights(card, Words.bySeat(game)))
                        .orElse(Highlights.NONE),
                honours.setBy(card, visit));
    }

    /** Also for someone in its fixture, who has no seat and so cannot dispute it. */
    private boolean keepsScore(Visit visit, Scorecard card) {
        return visit.caller() != null && games.mayKeepScore(card, visit.signedIn());
    }

    private static boolean mayShare(Visit visit, Scorecard card) {
        return visit.keepsScoreIn(card) && card.onlyFor() == null;
    }

    private static boolean isLegal(Scorecard card, String key, int seat) {
        try {
            card.table().after(card.play(), new Call(key, seat, null), Instant.now());
            return true;
        } catch (Refusal illegal) {
            return false;
        }
    }

    private Moment moment(Visit visit, Scorecard card, int wanted) {
        List<Timeline.Step> moves = card.timeline().moves();
        int at = Math.max(0, Math.min(wanted, moves.size()));
        GameView game = games.view(card.upTo(at));
        String caption = visit.t("Before the first move", "시작 전");
        if (at > 0) {
            Timeline.Step step = moves.get(at - 1);
            String name = Words.bySeat(game).get(Award.seatOf(step.move()));
            caption = step.move() instanceof Award award
                    ? name + " " + visit.t(award.deed())
                    : name + ", " + visit.t(step.place()) + (step.notation().isEmpty() ? "" : ": " + step.notation());
        }
        return new Moment(caption, kinds.sheet(visit, KindPage.Shown.plain(game)));
    }

    private Scorecard read(String id) {
        return games.read(Ids.of(Scorecard.NOUN, id));
    }
}
