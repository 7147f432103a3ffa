package dev.scorebook.competition.http;

import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.EffectView;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.Write;
import dev.scorebook.competition.Written;
import dev.scorebook.competition.season.Effect;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.referee.disputes.DisputeBodies;
import dev.scorebook.rules.Options;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The headers of the request in hand, and of its answer. Spring injects proxies that stand for each thread's own. */
@Component
record Exchange(HttpServletRequest http, HttpServletResponse response) {
    Request request(Caller caller, Object... body) {
        return WriteHeaders.request(caller, http, body);
    }

    /** @param body null where the route needs none */
    Write write(String competition, Caller caller, CompetitionBodies.@Nullable Explained body) {
        String reason = body == null ? null : body.reason();
        String dryRun = Objects.requireNonNullElse(http.getParameter("dryRun"), "false");
        return new Write(
                Competitions.idOf(competition),
                body == null ? request(caller) : request(caller, body),
                reason == null || reason.isBlank() ? null : DisputeBodies.checkedReason(reason),
                Options.oneOf("dryRun", dryRun.toLowerCase(Locale.ROOT), List.of("true", "false"))
                        .equals("true"));
    }

    /** Only what is stored has a version to tag it with. */
    <T> Answer<T> answer(Written written, Function<NamedSeason, T> view) {
        return untagged(written, view.apply(written.effects() == null ? tagged(written.named()) : written.named()));
    }

    <T> Answer<T> untagged(Written written, T view) {
        List<Effect> effects = written.effects();
        return effects == null
                ? new Answer<>(view, null, null)
                : new Answer<>(
                        view,
                        EffectView.of(effects, Problems.language(http)),
                        List.copyOf(written.named().standings().of(null, null)));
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
