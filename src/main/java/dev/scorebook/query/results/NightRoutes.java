package dev.scorebook.query.results;

import dev.scorebook.api.Access;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.projection.Freshness;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Groups")
final class NightRoutes {
    /** @param scratch the sum of the scores, which are those of the games */
    record NightRow(Player.Tag player, List<Integer> scores, List<UUID> games, int scratch) {}

    private final Nights nights;
    private final Groups groups;

    NightRoutes(Nights nights, Groups groups) {
        this.nights = nights;
        this.groups = groups;
    }

    @GetMapping("/api/v1/groups/{id}/nights/{date}")
    @Access(Access.Who.READER)
    @Operation(summary = "Each player's finished games in a group on one day, the best series first")
    Page<NightRow> getNight(
            @PathVariable String id,
            @PathVariable String date,
            @RequestParam(defaultValue = "bowling") String kind,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Paging paging) {
        LocalDate day = Dates.day("date", date);
        GameFilter filter = GameFilter.all(Freshness.asked(fresh))
                .seenBy(caller)
                .inGroup(groups.get(id))
                .ofKind(kind)
                .within(new Days(day, day));
        return paging.slice(nights.of(filter).getOrDefault(day, List.of()))
                .map(series -> new NightRow(
                        series.player(),
                        series.games().stream().map(Nights.Scored::result).toList(),
                        series.games().stream().map(Nights.Scored::game).toList(),
                        series.total()));
    }
}
