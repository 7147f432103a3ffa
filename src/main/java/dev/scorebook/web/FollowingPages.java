package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.game.GameLinks;
import dev.scorebook.game.Games;
import dev.scorebook.game.Rematches;
import dev.scorebook.game.Scorecard;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** What keeps every open page of a game together: news of it, and its rematch. */
@Controller
final class FollowingPages {

    /** @param moved whether the game has gone past the version that the page has seen */
    record News(boolean moved, @Nullable UUID rematch, boolean leftFixture) {}

    private final Games games;
    private final Rematches rematches;
    private final GameLinks links;
    private final Subjects subjects;

    FollowingPages(Games games, Rematches rematches, GameLinks links, Subjects subjects) {
        this.subjects = subjects;
        this.links = links;
        this.games = games;
        this.rematches = rematches;
    }

    /** Pages ask every second, so this only looks into indexes, and folds nothing. */
    @GetMapping("/games/{id}/news")
    @Access(Access.Who.READER)
    ResponseEntity<News> news(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "0") int seen,
            @RequestParam(defaultValue = "false") boolean inFixture) {
        UUID game = Ids.of(Scorecard.NOUN, id);
        return ResponseEntity.ok(new News(
                games.events(game, seen, 1).iterator().hasNext(),
                subjects.rematchOf(game, visit),
                inFixture && links.of(game).isEmpty()));
    }

    /** @param play as on the page of the game, to be kept for the next */
    @PostMapping("/games/{id}/rematch")
    @Access(Access.Who.PLAYER)
    ResponseEntity<Void> rematch(
            Visit visit, @PathVariable String id, @RequestParam(defaultValue = "false") boolean play) {
        UUID rematch = rematches.start(games.read(Ids.of(Scorecard.NOUN, id)), visit.signedIn());
        return ResponseEntity.noContent()
                .header("HX-Redirect", "/games/" + rematch + (play ? "?play=true" : ""))
                .build();
    }
}
