package dev.scorebook.server;

import dev.scorebook.api.Problems;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.MemoryBudget;
import dev.scorebook.web.ErrorPages;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Refuses a request at once while too many are in hand, so that overload shows as 429 and not as ever longer waits. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class Admission extends OncePerRequestFilter {
    static final int MOST_IN_HAND = 300;

    private final Semaphore places = new Semaphore(MOST_IN_HAND);
    private final ErrorPages errors;

    Admission(ErrorPages errors) {
        this.errors = errors;
    }

    /** A busy server is alive, and must not be restarted for being busy. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getRequestURI().equals(HealthRoutes.LIVE);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (!places.tryAcquire()) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
            Problems.answer(
                    Refusal.Code.TOO_MANY.because("the server is busy; try again shortly", "서버가 바쁩니다. 잠시 뒤에 다시 시도하세요"),
                    request,
                    response);
            return;
        }
        MemoryBudget budget = MemoryBudget.open();
        try (budget) {
            makeRoomForItsForm(request);
            chain.doFilter(request, response);
        } catch (InvalidParameterException | Refusal | DataAccessException failure) {
            // The CSRF filter reads a form, and the gate asks the database, before Spring MVC's handlers of failures
            // are reached.
            errors.answer(failure, request, response);
        } finally {
            places.release();
        }
    }

    /** Tomcat reads a page's form whole. The API's bodies take their places as they are read. */
    private static void makeRoomForItsForm(HttpServletRequest request) {
        if (!ErrorPages.isApi(request)) {
            boolean unknownLength = request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
            MemoryBudget.need(unknownLength ? Long.MAX_VALUE : request.getContentLengthLong());
        }
    }
}
