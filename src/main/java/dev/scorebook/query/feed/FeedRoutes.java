package dev.scorebook.query.feed;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Viewer;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

@RestController
@RequestMapping("/api/v1/events")
@Tag(name = "The whole book")
final class FeedRoutes {
    private static final String LAST_SEEN = "Last-Event-ID";

    private final Book book;
    private final Positions positions;
    private final FeedStreams streams;

    FeedRoutes(Book book, Positions positions, FeedStreams streams) {
        this.book = book;
        this.positions = positions;
        this.streams = streams;
    }

    @GetMapping
    @Access(Access.Who.READER)
    @Operation(summary = "All events after a position, in stored order")
    Page<FeedEvent> listFeed(
            @RequestParam(defaultValue = "0") String after,
            @ParameterObject Paging paging,
            @AuthenticationPrincipal @Nullable Caller caller) {
        return book.after(positions.seen("after", after), paging, caller);
    }

    @GetMapping(
            path = "/stream",
            produces = {MediaType.TEXT_EVENT_STREAM_VALUE, MediaType.ALL_VALUE})
    @Access(Access.Who.READER)
    @Operation(summary = "The same as server-sent events, after Last-Event-ID, else after a position, else from now on")
    @Answers(MediaType.TEXT_EVENT_STREAM_VALUE)
    SseEmitter streamFeed(
            @RequestParam(defaultValue = "") String after,
            @RequestHeader(name = LAST_SEEN, defaultValue = "") String lastSeen,
            @Parameter(hidden = true) @RequestAttribute(Viewer.ATTRIBUTE) Viewer viewer,
            HttpServletResponse response) {
        response.setHeader("X-Accel-Buffering", "no");
        String from = lastSeen.isEmpty() ? after : lastSeen;
        return streams.open(
                from.isEmpty() ? null : positions.seen(lastSeen.isEmpty() ? "after" : LAST_SEEN, from), viewer);
    }
}
