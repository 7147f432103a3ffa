package dev.scorebook.server;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Hands Spring MVC the route whose rule let a request in. It would otherwise try them all again, at 6% of a move's work. */
final class FoundRoute extends RequestMappingHandlerMapping {
    private static final String ATTRIBUTE = FoundRoute.class.getName();

    static void keep(Routes.Route route, HttpServletRequest request) {
        request.setAttribute(ATTRIBUTE, route);
    }

    @Override
    protected @Nullable HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        if (request.getAttribute(ATTRIBUTE) instanceof Routes.Route route) {
            RequestMappingInfo match = getMatchingMapping(route.mapping(), request);
            if (match != null) {
                request.setAttribute(BEST_MATCHING_HANDLER_ATTRIBUTE, route.handler());
                handleMatch(match, path, request);
                return route.handler();
            }
        }
        return super.lookupHandlerMethod(path, request);
    }
}
