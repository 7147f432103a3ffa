package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Problem;
import dev.scorebook.api.Problems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;

/** Answers a failure on a page with a page, and one under {@code /api} with a problem document. */
@ControllerAdvice(basePackageClasses = ErrorPages.class)
@org.springframework.core.annotation.Order(0)
public final class ErrorPages {
    private final Site site;

    ErrorPages(Site site) {
        this.site = site;
    }

    public static boolean isApi(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/api/");
    }

    @ExceptionHandler(Exception.class)
    public void answer(Exception failure, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (isApi(request) || response.isCommitted()) {
            Problems.answer(failure, request, response);
            return;
        }
        // As a stranger first, because the database that knows the visitor's name may be what has failed.
        Visit stranger = site.visit(request, null);
        Problem problem = Problems.describe(failure, stranger.language(), request, response);
        // A stranger who is only signed out keeps their address whole, for after the sign-in.
        boolean slip = problem.status() == HttpStatus.BAD_REQUEST.value()
                || problem.status() == HttpStatus.NOT_FOUND.value()
                || (problem.status() == HttpStatus.UNAUTHORIZED.value()
                        && stranger.address().contains("share="));
        Optional<String> meant =
                slip && request.getMethod().equals("GET") ? DeadEnd.mended(stranger.address()) : Optional.empty();
        if (meant.isPresent()) {
            response.setStatus(HttpStatus.SEE_OTHER.value());
            response.setHeader("Location", Html.onThisSite(meant.get()));
            return;
        }
        if (problem.status() == HttpStatus.UNAUTHORIZED.value()
                && request.getHeader("HX-Request") == null
                && request.getHeader("Authorization") == null) {
            response.setStatus(HttpStatus.SEE_OTHER.value());
            response.setHeader("Location", stranger.signInAddress());
            return;
        }
        Visit visit = problem.status() >= 500 ? stranger : site.visit(request);
        String page = Html.text(Html.part("error", visit, DeadEnd.of(problem, visit, request.getRequestURI())));
        response.setStatus(problem.status());
        response.setContentType(Html.TYPE.toString());
        response.getOutputStream().write(page.getBytes(UTF_8));
    }
}
