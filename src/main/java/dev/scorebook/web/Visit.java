package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.club.settings.ClubProfile;
import dev.scorebook.game.Scorecard;
import dev.scorebook.network.Exposure;
import dev.scorebook.network.Reach;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;

/**
 * Who is looking at a page, and in which language.
 *
 * @param address the path and query of the page
 * @param sharedPage the address of the page whose share let the visitor in, if one did
 * @param assets the address of this release's scripts and styles, up to their names
 * @param unread counts what is new in the inbox, only if the page shows that
 */
public record Visit(
        Language language,
        @Nullable Caller caller,
        String name,
        String csrf,
        String address,
        ClubProfile club,
        @Nullable String sharedPage,
        Reach reach,
        String assets,
        IntSupplier unread)
        implements Voice {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

    /** The scheme, host and port that the site was reached at. A link for another device begins as {@link Reach#forLinks} says. */
    public String origin() {
        return reach.asked();
    }

    /** Whether it was reached by a name that works only on the server's own machine. */
    public boolean local() {
        return Exposure.worksOnlyHere(origin());
    }

    public ZoneId zone() {
        return ZoneId.of(club.zone());
    }

    /** Whether the club plays this kind, so that pages offer it. */
    public boolean offers(String kind) {
        return club.kinds().contains(kind);
    }

    public boolean holdsCompetitions() {
        return club.kinds().stream().anyMatch(kind -> Kinds.named(kind).mostSeats() > 1);
    }

    public String clubName() {
        return Objects.requireNonNullElse(club.name(), "Scorebook");
    }

    /** Whether a page's query asks for it bare and signed out, to be framed by another site. */
    public static boolean isEmbedded(@Nullable String query) {
        return query != null && ("&" + query + "&").contains("&embed=true&");
    }

    public boolean embedded() {
        return isEmbedded(address.substring(address.indexOf('?') + 1));
    }

    public String kind(String kind) {
        return t(Kinds.named(kind).title());
    }

    public String when(Instant moment) {
        return MINUTE.format(moment.atZone(zone()));
    }

    /** As people say it, with the year only where it is not this one. */
    public String day(LocalDate day) {
        boolean thisYear = day.getYear() == LocalDate.now(zone()).getYear();
        String pattern = thisYear ? t("EEE d MMM", "M월 d일 (E)") : t("d MMM uuuu", "uuuu년 M월 d일");
        return DateTimeFormatter.ofPattern(pattern, Locale.forLanguageTag(language.tag()))
                .format(day);
    }

    /** The time if it was today, and otherwise the day. */
    public String lately(Instant moment) {
        LocalDate day = LocalDate.ofInstant(moment, zone());
        return day.equals(LocalDate.now(zone())) ? TIME.format(moment.atZone(zone())) : day(day);
    }

    public boolean is(Role role) {
        return caller != null && caller.role().atLeast(role);
    }

    public Caller signedIn() {
        return Objects.requireNonNull(caller);
    }

    public boolean keepsScoreIn(Scorecard card) {
        return caller != null && caller.mayKeepScore(card.players());
    }

    public boolean referees(Scorecard card) {
        return caller != null && caller.isImpartial(card.players());
    }

    /** For {@code aria-current} on a link to a part of the site. */
    public @Nullable String at(String path) {
        return address.startsWith(path) ? "page" : null;
    }

    /** This page with one parameter changed, and from its first row. */
    public String with(String parameter, @Nullable Object value) {
        UriComponentsBuilder changed = UriComponentsBuilder.fromUriString(address)
                .replaceQueryParam("cursor")
                .replaceQueryParam(parameter);
        return (value == null ? changed : changed.queryParam(parameter, encoded(value.toString())))
                .build()
                .toUriString();
    }

    public String signInAddress() {
        return "/sign-in?next=" + encoded(address);
    }

    public static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
