package dev.scorebook.competition.http;

import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.WriteHeaders;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The headers of the request in hand, and of its answer. Spring injects proxies that stand for each thread's own. */
@Component
record Exchange(HttpServletRequest http, HttpServletResponse response) {
    Request request(Caller caller, Object... body) {
        return WriteHeaders.request(caller, http, body);
    }

    /** Makes its version the answer's ETag. */
    NamedSeason tagged(NamedSeason competition) {
        WriteHeaders.tag(competition.season().state().version(), response);
        return competition;
    }

    void created(String address) {
        response.setStatus(HttpStatus.CREATED.value());
        response.setHeader(HttpHeaders.LOCATION, "/api/v1" + address);
    }
}
