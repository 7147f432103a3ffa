package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** Every route with the {@link Access} rule that it declares. */
@Component
public final class Routes {

    /** @param who null where the route declares no rule, which closes it */
    public record Route(String method, String path, Access.@Nullable Who who, PathPattern pattern) {}

    private final List<Route> all = new ArrayList<>();
    private final Map<String, List<Route>> byMethod;

    Routes(RequestMappingHandlerMapping requestMappingHandlerMapping) {
        requestMappingHandlerMapping.getHandlerMethods().forEach((mapping, handler) -> {
            Access access = handler.getMethodAnnotation(Access.class);
            for (String path : mapping.getPatternValues()) {
                Access.Who who = access != null ? access.value() : null;
                for (RequestMethod method : mapping.getMethodsCondition().getMethods()) {
                    // The OpenAPI routes are a library's, and cannot be annotated.
                    all.add(new Route(
                            method.name(),
                            path,
                            path.startsWith("/api/v1/openapi.json") ? Access.Who.ANYONE : who,
                            PathPatternParser.defaultInstance.parse(path)));
                }
            }
        });
        // The order in which Spring MVC picks a handler, so that the rule applied is that of the handler that runs.
        all.sort(Comparator.comparing(Route::pattern));
        byMethod = all.stream().collect(Collectors.groupingBy(Route::method));
    }

    public List<Route> all() {
        return List.copyOf(all);
    }

    Optional<Route> of(HttpServletRequest request) {
        PathContainer path = PathContainer.parsePath(request.getRequestURI());
        String method = request.getMethod();
        return byMethod.getOrDefault(method.equals("HEAD") ? "GET" : method, List.of()).stream()
                .filter(route -> route.pattern().matches(path))
                .findFirst();
    }

    /** Why no route takes the request, if none does. */
    Optional<Exception> miss(HttpServletRequest request) {
        if (of(request).isPresent()) {
            return Optional.empty();
        }
        PathContainer path = PathContainer.parsePath(request.getRequestURI());
        List<String> methods = all.stream()
                .filter(route -> route.pattern().matches(path))
                .map(Route::method)
                .distinct()
                .toList();
        return Optional.of(
                methods.isEmpty()
                        ? Refusal.Code.NOT_FOUND.because(
                                "there is nothing at {0}", "{0}에는 아무것도 없습니다", Phrase.quote(request.getRequestURI()))
                        : new HttpRequestMethodNotSupportedException(request.getMethod(), methods));
    }
}
