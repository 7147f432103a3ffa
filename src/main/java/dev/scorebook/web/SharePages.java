package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.shares.Share;
import dev.scorebook.club.shares.Shares;
import dev.scorebook.club.shares.Subject;
import dev.scorebook.rules.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.util.UriComponentsBuilder;

/** Where the Share button leads, the list of shares, and the short address for a TV. */
@Controller
public final class SharePages {
    private static final int LISTED = 20;

    public record Listed(Share.View share, String title) {}

    public record Handout(Listed listed, QrCode code) {}

    private final Shares shares;
    private final Subjects subjects;

    SharePages(Shares shares, Subjects subjects) {
        this.shares = shares;
        this.subjects = subjects;
    }

    @PostMapping("/shares")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> share(Visit visit, @RequestParam String path) {
        return Html.redirect("/shares/" + shares.forPage(path, visit.signedIn()).id());
    }

    @GetMapping("/shares")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> list(Visit visit, @RequestParam(required = false) @Nullable String cursor) {
        Page<Listed> page =
                shares.list(visit.signedIn(), new Paging(LISTED, cursor)).map(share -> listed(share, visit));
        return Html.page("shares", visit, page);
    }

    @GetMapping("/shares/{id}")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> handout(Visit visit, @PathVariable String id) {
        Listed listed = listed(shares.get(id, visit.signedIn()), visit);
        return Html.page(
                "share", visit, new Handout(listed, QrCode.of(listed.share().url())));
    }

    /** Short enough to type with a remote control. The token is all that it tells. */
    @GetMapping("/tv/{token}")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> tv(@PathVariable String token) {
        Share share = shares.withToken(token)
                .orElseThrow(() -> Refusal.Code.NOT_FOUND.because(
                        "this link is mistyped, or is no longer shared", "링크를 잘못 입력했거나, 공유가 중단되었습니다"));
        String page = share.subject() instanceof Subject.Game game ? game.page() : share.path();
        return Html.redirect(share.on(UriComponentsBuilder.fromUriString(page)
                .replaceQueryParam("tv", true)
                .build()
                .toUriString()));
    }

    /** Pages are not barred here, since a search engine then could not read that they ask to be left out. */
    @GetMapping("/robots.txt")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> robots() {
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body("User-agent: *\nDisallow: /api/\n");
    }

    /** What has been deleted or damaged since goes by its address, so that its share can still be withdrawn. */
    private Listed listed(Share share, Visit visit) {
        Share.View view = shares.view(share, visit.reach().forLinks());
        try {
            return new Listed(view, visit.t(subjects.title(share.subject())));
        } catch (Refusal gone) {
            return new Listed(view, share.path());
        }
    }
}
