package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.api.Problems;
import dev.scorebook.players.Caller;
import dev.scorebook.players.Role;
import dev.scorebook.players.SignInLimit;
import dev.scorebook.players.Tokens;
import dev.scorebook.rules.Refusal;
import jakarta.servlet.DispatcherType;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.header.HeaderWriterFilter;

/** Lets a request through only where its route's rule says so. Everything else is denied. */
@Configuration(proxyBeanMethods = false)
class Security {

    @Bean
    SecurityFilterChain filters(HttpSecurity http, Routes routes, Tokens tokens, SignInLimit limit, Settings settings)
            throws Exception {
        return http
                // A bearer token is never sent by a browser on its own, so there is no request to forge.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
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
                .addFilterBefore(new BearerSignIn(tokens, limit), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> {
                    requests.dispatcherTypeMatchers(DispatcherType.ASYNC).permitAll();
                    for (Routes.Route route : routes.all()) {
                        requests.requestMatchers(route::takes)
                                .access((signedIn, context) -> new AuthorizationDecision(
                                        allows(route.who(), signedIn.get(), settings.closed())));
                    }
                    requests.anyRequest().denyAll();
                })
                .exceptionHandling(failures -> failures.authenticationEntryPoint((request, response, failure) ->
                                Problems.answer(
                                        routes.miss(request)
                                                .orElseGet(() -> Refusal.Code.UNAUTHORIZED.because(
                                                        "this needs a sign-in: send Authorization: Bearer TOKEN",
                                                        "로그인이 필요합니다. Authorization: Bearer TOKEN 헤더를 보내세요")),
                                        request,
                                        response))
                        .accessDeniedHandler((request, response, failure) -> Problems.answer(
                                routes.miss(request)
                                        .orElseGet(() -> Refusal.Code.FORBIDDEN.because(
                                                "your role does not allow this", "이 역할로는 할 수 없는 일입니다")),
                                request,
                                response)))
                .build();
    }

    @Bean
    RequestRejectedHandler rejections() {
        return (request, response, failure) -> Problems.answer(failure, request, response);
    }

    private static boolean allows(Access.@Nullable Who who, Authentication signedIn, boolean closed) {
        Role role = signedIn.getPrincipal() instanceof Caller caller ? caller.role() : null;
        return who != null
                && switch (who) {
                    case ANYONE -> true;
                    case READER -> !closed || role != null;
                    case PLAYER -> role != null;
                    case REFEREE -> role != null && role.atLeast(Role.REFEREE);
                    case ADMIN -> role == Role.ADMIN;
                };
    }
}
