package dev.scorebook.server;

import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Accounts;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.SignInLimit;
import dev.scorebook.club.players.Tokens;
import dev.scorebook.club.settings.ClubSettings;
import dev.scorebook.rules.Refusal;
import dev.scorebook.web.Cookies;
import dev.scorebook.web.ErrorPages;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.authentication.session.NullAuthenticatedSessionStrategy;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter;
import org.springframework.security.web.header.writers.StaticHeadersWriter;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;

/** Lets a request through only where its route's rule says so. Everything else is denied. */
@Configuration(proxyBeanMethods = false)
class Security {
    private static final String CONTENT_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors ";

    @Bean
    SecurityFilterChain filters(
            HttpSecurity http,
            Routes routes,
            Gate gate,
            ClubSettings club,
            Tokens tokens,
            SignInLimit limit,
            Settings settings,
            Accounts accounts,
            ErrorPages errors)
            throws Exception {
        Origins origins = Origins.of(settings);
        if (!origins.listed().isEmpty()) {
            http.addFilterBefore(origins.cors(), CsrfFilter.class);
        }
        CookieCsrfTokenRepository csrfCookie = new CookieCsrfTokenRepository();
        csrfCookie.setCookieCustomizer(cookie -> cookie.sameSite("Lax"));
        return http.csrf(csrf -> csrf.csrfTokenRepository(csrfCookie)
                        .ignoringRequestMatchers(Security::cannotBeForged)
                        // Every request signs in afresh, and each would otherwise void the token of every open page.
                        .sessionAuthenticationStrategy(new NullAuthenticatedSessionStrategy()))
                .headers(headers -> headers.frameOptions(HeadersConfigurer.FrameOptionsConfig::disable)
                        // The usual writer adds Pragma, with which Chromium would ask for every asset again.
                        .cacheControl(HeadersConfigurer.CacheControlConfig::disable)
                        .addHeaderWriter(new StaticHeadersWriter(
                                "Cache-Control", "no-cache, no-store, max-age=0, must-revalidate"))
                        .addHeaderWriter((request, response) -> limitContent(origins, request, response))
                        .addHeaderWriter((request, response) -> {
                            if (!club.isPublic()) {
                                response.setHeader("X-Robots-Tag", "noindex, nofollow");
                            }
                        })
                        // The club's other hosts are not ours to speak for.
                        .httpStrictTransportSecurity(strict -> strict.includeSubDomains(false))
                        .referrerPolicy(
                                referrer -> referrer.policy(ReferrerPolicyHeaderWriter.ReferrerPolicy.SAME_ORIGIN)))
                .logout(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                // Written late, they would race with a stream's first event on another thread.
                .headers(headers -> headers.addObjectPostProcessor(new ObjectPostProcessor<HeaderWriterFilter>() {
                    @Override
                    public <F extends HeaderWriterFilter> F postProcess(F filter) {
                        filter.setShouldWriteHeadersEagerly(true);
                        return filter;
                    }
                }))
                .addFilterBefore(
                        new SignIn(tokens, limit, settings.demo() ? accounts : null, errors),
                        AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> {
                    requests.dispatcherTypeMatchers(DispatcherType.ASYNC).permitAll();
                    requests.requestMatchers(
                                    PathPatternRequestMatcher.withDefaults().matcher(HttpMethod.GET, "/assets/**"),
                                    PathPatternRequestMatcher.withDefaults().matcher(HttpMethod.HEAD, "/assets/**"))
                            .permitAll();
                    requests.anyRequest()
                            .access((signedIn, context) -> new AuthorizationDecision(gate.admits(
                                    context.getRequest(),
                                    signedIn.get().getPrincipal() instanceof Caller caller ? caller : null)));
                })
                .exceptionHandling(failures -> failures.authenticationEntryPoint((request, response, failure) ->
                                errors.answer(
                                        routes.miss(request)
                                                .orElseGet(() -> Refusal.Code.UNAUTHORIZED.because(
                                                        "this needs a sign-in: send Authorization: Bearer TOKEN",
                                                        "로그인이 필요합니다. Authorization: Bearer TOKEN 헤더를 보내세요")),
                                        request,
                                        response))
                        .accessDeniedHandler((request, response, failure) -> errors.answer(
                                routes.miss(request)
                                        .orElseGet(() -> failure instanceof CsrfException
                                                ? Refusal.Code.FORBIDDEN.because(
                                                        "this page is out of date, or came from another site; reload it and try again",
                                                        "페이지가 오래되었거나 다른 사이트에서 왔습니다. 새로 고친 뒤 다시 시도하세요")
                                                : Refusal.Code.FORBIDDEN.because(
                                                        "your role does not allow this", "이 역할로는 할 수 없는 일입니다")),
                                request,
                                response)))
                .build();
    }

    @Bean
    RequestRejectedHandler rejections() {
        return (request, response, failure) -> Problems.answer(failure, request, response);
    }

    private static void limitContent(Origins origins, HttpServletRequest request, HttpServletResponse response) {
        boolean framed = origins.mayFrame(request);
        response.setHeader(
                "Content-Security-Policy", CONTENT_POLICY + (framed ? String.join(" ", origins.listed()) : "'none'"));
        if (!framed) {
            response.setHeader("X-Frame-Options", "DENY");
        }
    }

    /** A browser sends its cookies to any form's target, but never a bearer token. */
    private static boolean cannotBeForged(HttpServletRequest request) {
        return SignIn.bearer(request).isPresent()
                || (ErrorPages.isApi(request) && Cookies.SESSION.read(request).isEmpty());
    }
}
