package dev.scorebook.web.pictures;

import dev.scorebook.club.shares.Share;
import dev.scorebook.club.shares.Subject;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Rules;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.web.util.UriComponentsBuilder;

/** Where the picture of a page is. */
public final class PictureAddress {
    /** What decides what a picture shows, and the share that opens it. {@code v} only gets past a chat's memory. */
    private static final Set<String> CARRIED = Stream.concat(
                    Stream.of(
                            Share.NAME,
                            "v",
                            "stage",
                            "round",
                            "asOf",
                            "kind",
                            "period",
                            "from",
                            "to",
                            "group",
                            "competition",
                            "minGames",
                            "last"),
                    Kinds.all().stream()
                            .flatMap(rules -> rules.facets().stream())
                            .map(Rules.Facet::name))
            .collect(Collectors.toUnmodifiableSet());

    private PictureAddress() {}

    /** It names its language, since a chat's server fetches it for the reader. */
    public static Optional<String> of(String page, Language language) {
        return Subject.at(page).map(subject -> {
            UriComponentsBuilder picture = UriComponentsBuilder.fromPath(subject.page() + "/picture.png");
            UriComponentsBuilder.fromUriString(page).build().getQueryParams().forEach((name, values) -> {
                if (CARRIED.contains(name)) {
                    picture.queryParam(name, values);
                }
            });
            return picture.queryParam("lang", language.tag()).build().toUriString();
        });
    }
}
