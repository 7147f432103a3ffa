package dev.scorebook.web.clubs;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.season.ClubSeason;
import dev.scorebook.club.season.NamedLedger;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.web.KindPage;
import dev.scorebook.web.KindPages;
import dev.scorebook.web.Visit;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds what a group's pages begin with. */
@Component
public record ClubViews(Groups groups, GameLists lists, KindPages kinds, Ledgers ledgers, Players players) {

    /** A season, as its table, its grid and its awards show it. */
    public record Shown(GroupHead head, NamedLedger club, Span span, ClubSeason season) {
        public List<NamedLedger.Entry<ClubSeason.Row>> table() {
            return club.table(season);
        }
    }

    /** @param kind empty for that of the group's latest game, or else the one that it was made for */
    public GroupHead head(Visit visit, String id, String kind, Freshness freshness) {
        Group group = groups.get(id);
        Rules rules = Kinds.named(
                !kind.isEmpty()
                        ? kind
                        : lists.latestKind(GameFilter.all(freshness)
                                        .seenBy(visit.caller())
                                        .inGroup(group))
                                .or(() -> groups.kindOf(group))
                                .orElse(kinds.offered(visit).get(0).kind()));
        return new GroupHead(
                group,
                kinds.playable().stream()
                        .map(KindPage::kind)
                        .filter(one -> visit.offers(one) || one.equals(rules.kind()))
                        .toList(),
                rules);
    }

    /** For a page that only a kind with a season has. */
    GroupHead clubHead(Visit visit, String id, String kind) {
        return head(visit, id, Ledgers.kind(kind.isEmpty() ? "bowling" : kind).kind(), Freshness.ANY);
    }

    public NamedLedger ledger(Group group, Rules rules, Freshness freshness) {
        return NamedLedger.of(group, ledgers.of(group, rules, freshness, null), players);
    }

    Shown season(Visit visit, GroupHead head, Span.Asked asked, Freshness freshness) {
        NamedLedger club = ledger(head.group(), head.rules(), freshness);
        Span span = Span.of(asked, club.ledger(), LocalDate.now(visit.zone()));
        return new Shown(
                head,
                club,
                span,
                club.ledger().season(span.days().first(), span.days().last()));
    }
}
