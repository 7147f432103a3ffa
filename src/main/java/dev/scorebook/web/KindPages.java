package dev.scorebook.web;

import dev.scorebook.rules.Kinds;
import gg.jte.Content;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds each kind's page. */
@Component
public final class KindPages {
    private final List<KindPage> pages;

    KindPages(List<KindPage> pages) {
        this.pages = pages;
    }

    public Optional<KindPage> of(String kind) {
        return pages.stream().filter(page -> page.kind().equals(kind)).findFirst();
    }

    /** Those that the club plays. A club whose only kinds have no way in of their own is offered all. */
    public List<KindPage> offered(Visit visit) {
        List<KindPage> played =
                playable().stream().filter(page -> visit.offers(page.kind())).toList();
        return played.isEmpty() ? playable() : played;
    }

    /** Those that a game can be started of, in the order of the kinds themselves. */
    public List<KindPage> playable() {
        return Kinds.all().stream()
                .flatMap(rules -> of(rules.kind()).stream())
                .filter(page -> page.invitation().isPresent())
                .toList();
    }

    Content sheet(Visit visit, KindPage.Shown shown) {
        return of(shown.game().kind())
                .map(page -> page.sheet(visit, shown))
                .orElseGet(() -> Html.part("parts/scores", visit, shown));
    }
}
