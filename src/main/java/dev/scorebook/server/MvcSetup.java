package dev.scorebook.server;

import dev.scorebook.api.JsonBodies;
import dev.scorebook.game.http.GameAnswers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.mvc.method.annotation.PathVariableMethodArgumentResolver;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * The parts that go before Spring MVC's own. Those choose among converters and conversions afresh for every request, at a
 * tenth of a move's work, where the API has only JSON and text.
 */
@Component
final class MvcSetup implements WebMvcRegistrations {
    @Override
    public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
        return new FoundRoute();
    }

    @Override
    public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
        return new RequestMappingHandlerAdapter() {
            @Override
            public void afterPropertiesSet() {
                super.afterPropertiesSet();
                setArgumentResolvers(before(getArgumentResolvers(), List.of(new JsonBodies(), new PathText())));
                setReturnValueHandlers(before(getReturnValueHandlers(), List.of(new GameAnswers())));
            }
        };
    }

    private static <T> List<T> before(@Nullable List<T> standard, List<? extends T> first) {
        List<T> all = new ArrayList<>(first);
        all.addAll(Objects.requireNonNull(standard));
        return all;
    }

    /** A {@code @PathVariable String}, which needs no binder. */
    private static final class PathText implements HandlerMethodArgumentResolver {
        private final HandlerMethodArgumentResolver standard = new PathVariableMethodArgumentResolver();

        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == String.class && standard.supportsParameter(parameter);
        }

        @Override
        public @Nullable Object resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer container,
                NativeWebRequest request,
                @Nullable WebDataBinderFactory binders)
                throws Exception {
            return standard.resolveArgument(parameter, container, request, null);
        }
    }
}
