package dev.scorebook.web;

import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.settings.ClubSettings;
import dev.scorebook.club.shares.Share;
import dev.scorebook.network.Network;
import dev.scorebook.referee.inbox.Inbox;
import dev.scorebook.rules.Language;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives each page's handler its {@link Visit}. */
@Component
public final class Site implements WebMvcConfigurer, HandlerMethodArgumentResolver {
    private static final Pattern LANGUAGE = Pattern.compile("[?&]lang=(\\w+)");

    private final Players players;
    private final ClubSettings club;
    private final Release release;
    private final Inbox inbox;
    private final Network network;

    Site(Players players, ClubSettings club, Release release, Inbox inbox, Network network) {
        this.network = network;
        this.inbox = inbox;
        this.release = release;
        this.players = players;
        this.club = club;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Visit.class;
    }

    @Override
    public Visit resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return visit(Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
    }

    /** The path and query. */
    public static String addressOf(HttpServletRequest request) {
        return request.getRequestURI() + (request.getQueryString() == null ? "" : "?" + request.getQueryString());
    }

    /** The one that let the request in, where nothing else would have. */
    static Optional<Share> shareOf(HttpServletRequest request) {
        return Optional.ofNullable((Share) request.getAttribute(Share.NAME));
    }

    /** A script wants only a part of the page, and the service worker's copy would keep a count long after it was true. */
    private static boolean isFetched(HttpServletRequest request) {
        return "cors".equals(request.getHeader("Sec-Fetch-Mode")) || request.getHeader("HX-Request") != null;
    }

    /** A link can name its language, for a chat's server, which has none of its own, and for a picture. */
    private static Language languageOf(HttpServletRequest request) {
        Matcher named = LANGUAGE.matcher(addressOf(request));
        if (named.find()
                && (request.getHeader("Accept-Language") == null
                        || request.getRequestURI().endsWith(".png"))) {
            return Language.of(named.group(1));
        }
        return Cookies.LANGUAGE.read(request).map(Language::of).orElseGet(() -> Problems.language(request));
    }

    Visit visit(HttpServletRequest request) {
        Authentication signedIn = SecurityContextHolder.getContext().getAuthentication();
        return visit(request, signedIn != null && signedIn.getPrincipal() instanceof Caller caller ? caller : null);
    }

    Visit visit(HttpServletRequest request, @Nullable Caller caller) {
        String csrf = !Visit.isEmbedded(request.getQueryString())
                        && request.getAttribute(CsrfToken.class.getName()) instanceof CsrfToken token
                ? token.getToken()
                : "";
        // The address of a form's target is no page to come back to.
        String address = request.getMethod().equals("POST") ? "/" : addressOf(request);
        return new Visit(
                languageOf(request),
                caller,
                caller == null ? "" : players.get(caller.id().toString()).name(),
                csrf,
                address,
                club.remembered(),
                shareOf(request).map(Share::path).orElse(null),
                network.reach(request),
                release.folder(),
                () -> caller == null || isFetched(request) ? 0 : inbox.unread(caller));
    }
}
