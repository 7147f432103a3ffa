package dev.scorebook.server;

import dev.scorebook.club.players.Accounts;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.SignInLimit;
import dev.scorebook.club.players.Tokens;
import dev.scorebook.club.players.Viewer;
import dev.scorebook.rules.Refusal;
import dev.scorebook.web.Cookies;
import dev.scorebook.web.ErrorPages;
import dev.scorebook.web.Visit;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;

/** Signs a request in by its bearer token, or else by its session cookie. */
final class SignIn extends OncePerRequestFilter {
    private static final String SCHEME = "Bearer ";

    /** Whose page a script's request comes from. Under anyone else's session, it is signed out. */
    private static final String PLAYER = "Scorebook-Player";

    private final Tokens tokens;
    private final SignInLimit limit;
    private final @Nullable Accounts demo;
    private final ErrorPages errors;

    /** @param demo set where every browser is to be signed in as the admin */
    SignIn(Tokens tokens, SignInLimit limit, @Nullable Accounts demo, ErrorPages errors) {
        this.tokens = tokens;
        this.limit = limit;
        this.demo = demo;
        this.errors = errors;
    }

    static Optional<String> bearer(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .filter(header -> header.regionMatches(true, 0, SCHEME, 0, SCHEME.length()))
                .map(header -> header.substring(SCHEME.length()).strip());
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/assets/")
                || request.getRequestURI().equals(HealthRoutes.LIVE)
                // Another site may lay its own content over a framed page, so that page can do nothing in anyone's
                // name.
                || (!ErrorPages.isApi(request) && Visit.isEmbedded(request.getQueryString()));
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<String> bearer = bearer(request);
        Optional<String> session = Cookies.SESSION.read(request);
        String meant = request.getHeader(PLAYER);
        try {
            bearer.map(token -> byToken(token, request))
                    .or(() -> session.flatMap(tokens::resume))
                    .or(() -> asDemoAdmin(request, response))
                    .filter(caller -> meant == null || meant.equals(caller.id().toString()))
                    .ifPresent(caller -> admit(caller, request, bearer, session));
        } catch (Refusal | DataAccessException e) {
            errors.answer(e, request, response);
            return;
        }
        chain.doFilter(request, response);
    }

    private void admit(Caller caller, HttpServletRequest request, Optional<String> token, Optional<String> session) {
        SecurityContextHolder.setContext(
                new SecurityContextImpl(UsernamePasswordAuthenticationToken.authenticated(caller, null, List.of())));

        BooleanSupplier still = () -> token.flatMap(tokens::signIn)
                .or(() -> session.flatMap(tokens::resume))
                .filter(now -> now.role() == caller.role())
                .isPresent();
        request.setAttribute(Viewer.ATTRIBUTE, new Viewer(caller, request.getRemoteAddr(), still));
    }

    /** A wrong token is refused even where none is needed, so that its owner finds out. */
    private Caller byToken(String token, HttpServletRequest request) {
        return tokens.signIn(token).orElseThrow(() -> {
            // Only wrong tokens are slowed: nobody can guess a right one, and a whole club may share an address.
            limit.count("token from " + request.getRemoteAddr());
            return Refusal.Code.UNAUTHORIZED.because("the token is wrong or has been revoked", "토큰이 틀렸거나 폐기되었습니다");
        });
    }

    private Optional<Caller> asDemoAdmin(HttpServletRequest request, HttpServletResponse response) {
        if (demo == null || ErrorPages.isApi(request)) {
            return Optional.empty();
        }
        String session = demo.signInAsFirstAdmin();
        Cookies.SESSION.write(session, request, response);
        return tokens.resume(session);
    }
}
