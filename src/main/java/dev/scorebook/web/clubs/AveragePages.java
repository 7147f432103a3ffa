package dev.scorebook.web.clubs;

import dev.scorebook.api.Access;
import dev.scorebook.api.Dates;
import dev.scorebook.club.groups.AverageRule;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.season.Ledger;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.rules.Refusal;
import dev.scorebook.web.Html;
import dev.scorebook.web.Visit;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A club's averages, the games that each came from, and the rule for them. */
@Controller
public final class AveragePages {
    private static final String GAMES = "games";
    private static final String NIGHTS = "nights";

    /** @param member the one whose games are shown, if any */
    public record Averages(GroupHead head, Ledger ledger, LocalDate on, Player.@Nullable Tag member) {}

    /** A rule as its form has it. */
    public record Fields(
            @Nullable String by,
            @Nullable String count,
            @Nullable String round,
            @Nullable String cap) {

        static Fields of(AverageRule rule) {
            Integer count = rule.lastGames() != null ? rule.lastGames() : rule.lastNights();
            return new Fields(
                    rule.lastGames() != null
                            ? GAMES
                            : rule.lastNights() != null ? NIGHTS : Objects.toString(rule.period(), "all"),
                    Objects.toString(count, "12"),
                    rule.round(),
                    Objects.toString(rule.cap(), ""));
        }

        AverageRule rule() {
            return new AverageRule(
                            GAMES.equals(by) ? number(count) : null,
                            NIGHTS.equals(by) ? number(count) : null,
                            by != null && AverageRule.PERIODS.contains(by) ? by : null,
                            round,
                            cap == null || cap.isBlank() ? null : number(cap))
                    .checked();
        }

        private static Integer number(@Nullable String text) {
            if (text == null || !text.matches("[1-9]\\d{0,3}")) {
                throw Refusal.badRequest("enter a whole number from 1 to 9999", "1부터 9999까지의 정수를 적으세요");
            }
            return Integer.valueOf(text);
        }
    }

    /** @param rule the one that is tried; null where the fields make none, and {@code error} says why */
    public record Trial(
            Averages now,
            Fields fields,
            @Nullable AverageRule rule,
            @Nullable String error) {}

    private final ClubViews views;

    AveragePages(ClubViews views) {
        this.views = views;
    }

    @GetMapping("/groups/{id}/averages")
    @Access(Access.Who.READER)
    ResponseEntity<String> averages(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String on,
            @RequestParam(defaultValue = "") String player) {
        return Html.page(
                player.isEmpty() ? "club/averages" : "club/average",
                visit,
                of(visit, id, kind, on, views.players().chosen(player)));
    }

    @GetMapping("/groups/{id}/averages/rule")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> rule(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String on,
            Fields given) {
        Averages now = of(visit, id, kind, on, null);
        Fields fields = given.by == null ? Fields.of(now.head.group().averageRule()) : given;
        Trial trial;
        try {
            trial = new Trial(now, fields, fields.rule(), null);
        } catch (Refusal refusal) {
            trial = new Trial(now, fields, null, visit.t(refusal.detail()));
        }
        return Html.page("club/rule", visit, trial);
    }

    private Averages of(Visit visit, String id, String kind, String on, @Nullable Player member) {
        GroupHead head = views.clubHead(visit, id, kind);
        return new Averages(
                head,
                views.ledgers().of(head.group(), head.rules(), Freshness.recent(), null),
                on.isEmpty() ? LocalDate.now(visit.zone()) : Dates.day("on", on),
                member == null ? null : member.tag());
    }
}
