package dev.scorebook.web;

import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.Scorecard;
import dev.scorebook.query.boards.Records;
import dev.scorebook.query.records.Milestone;
import dev.scorebook.query.records.Milestones;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Records and milestones as pages show them. */
@Component
public record Honours(Records records, Milestones milestones, Groups groups, Players players) {
    /** A first game of 450 keys a minute is one plate, and not four. */
    List<Milestone> plates(Rules rules, GameFilter theirs) {
        Set<List<Object>> seen = new HashSet<>();
        return milestones.of(rules, theirs).stream()
                .filter(one -> seen.add(List.of(one.game(), one.type(), one.stat())))
                .toList();
    }

    /** What a finished game set. A share opens one game, and tells nothing of the others. */
    List<Phrase> setBy(Scorecard card, Visit visit) {
        if (visit.sharedPage() != null) {
            return List.of();
        }
        Freshness recent = Freshness.recent();
        List<Phrase> said = new ArrayList<>(recordsOf(card, recent));
        GameFilter soFar = GameFilter.all(recent)
                .seenBy(visit.caller())
                .within(new Days(null, LocalDate.ofInstant(card.filing().playedAt(), visit.zone())));
        for (UUID seated : card.players()) {
            Player player = players.get(seated.toString());
            plates(card.rules(), soFar.playedBy(player)).stream()
                    .filter(one -> one.game().equals(card.id()))
                    .map(one -> one.before() == null
                            ? Phrase.of("{0} · {1}", "{0} · {1}", player.name(), one.title())
                            : Phrase.of(
                                    "{0} · {1}, {2} (was {3})",
                                    "{0} · {1} {2} (이전 {3})", player.name(), one.title(), one.value(), one.before()))
                    .forEach(said::add);
        }
        return said;
    }

    /** A group's record is told only where it is not the club's too. */
    private List<Phrase> recordsOf(Scorecard card, Freshness freshness) {
        Map<String, Phrase> byBoard = new LinkedHashMap<>();
        records.takenBy(card, null, freshness)
                .forEach(line -> byBoard.put(line.board().id(), taken(Phrase.of("Club", "클럽"), line)));
        groups.all().stream()
                .filter(group -> group.id().equals(card.filing().group()))
                .forEach(group -> records.takenBy(card, group, freshness)
                        .forEach(line ->
                                byBoard.putIfAbsent(line.board().id(), taken(Phrase.plain(group.name()), line))));
        return List.copyOf(byBoard.values());
    }

    private static Phrase taken(Phrase where, Records.Line line) {
        Records.Holder before = line.former().get(0);
        return Phrase.of(
                "{0} record · {1} · {2} {3} (was {5}, {4})",
                "{0} 신기록 · {1} · {2} {3} (이전 {4} {5})",
                where,
                line.board().title(),
                Words.names(line.present().stream().map(Records.Holder::player).toList()),
                line.holders().get(0).value(),
                before.player().name(),
                before.value());
    }
}
