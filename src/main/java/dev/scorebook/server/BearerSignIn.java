package dev.scorebook.server;

import dev.scorebook.api.Problems;
import dev.scorebook.players.Caller;
import dev.scorebook.players.SignInLimit;
import dev.scorebook.players.Tokens;
import dev.scorebook.rules.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;

/** Signs a request in by its token. A wrong token is refused even where none is needed, so that its owner finds out. */
final class BearerSignIn extends OncePerRequestFilter {
    private static final String SCHEME = "Bearer ";

    private final Tokens tokens;

    private final SignInLimit limit;

    BearerSignIn(Tokens tokens, SignInLimit limit) {
        this.limit = limit;
        this.tokens = tokens;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            try {
                Caller caller = tokens.signIn(header.substring(SCHEME.length()).strip())
                        .orElseThrow(() -> {
                            // Only wrong tokens are slowed: nobody can guess a right one, and a whole club may share an
                            // address.
                            limit.count("token from " + request.getRemoteAddr());
                            return Refusal.Code.UNAUTHORIZED.because(
                                    "the token is wrong or has been revoked", "토큰이 틀렸거나 폐기되었습니다");
                        });
                SecurityContextHolder.setContext(new SecurityContextImpl(
                        UsernamePasswordAuthenticationToken.authenticated(caller, null, List.of())));
            } catch (Refusal | DataAccessException e) {
                Problems.answer(e, request, response);
                return;
            }
        }
        chain.doFilter(request, response);
    }
}
