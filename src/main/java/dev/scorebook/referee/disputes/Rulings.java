package dev.scorebook.referee.disputes;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.MergeLock;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Scorecard;
import dev.scorebook.query.boards.Effect;
import dev.scorebook.query.boards.Effects;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Carries out a ruling, or shows what it would do. */
@Component
public final class Rulings {

    /**
     * Only a preview has more than the game.
     *
     * @param consequences the moves that come out differently, and a reopening, in words
     * @param effects on the boards
     * @param points that would move in the game's competition
     */
    public record Ruled(
            @JsonUnwrapped GameView game,
            @JsonInclude(NON_EMPTY) List<String> consequences,
            @JsonInclude(NON_NULL) @Nullable List<Effect> effects,
            @JsonInclude(NON_EMPTY) List<PointsAtStake.Change> points) {}

    private record Rehearsal(Scorecard card, GameView view, Function<UUID, Player.Tag> tags) {}

    private final Games games;
    private final Players players;
    private final Clock clock;
    private final Groups groups;
    private final MergeLock mergeLock;
    private final Effects effects;
    private final PointsAtStake points;

    Rulings(
            Games games,
            Players players,
            Clock clock,
            Groups groups,
            MergeLock mergeLock,
            Effects effects,
            PointsAtStake points) {
        this.points = points;
        this.effects = effects;
        this.mergeLock = mergeLock;
        this.groups = groups;
        this.games = games;
        this.players = players;
        this.clock = clock;
    }

    /** Stores nothing, not even a player for a new name. */
    public Ruled preview(UUID game, UUID dispute, Request request, DisputeBodies.Decision decision, Language language) {
        Scorecard before = games.read(game);
        Rehearsal rehearsal = rehearse(before, dispute, request, decision);
        return new Ruled(
                rehearsal.view(),
                Stream.concat(
                                Consequences.of(before, rehearsal.card(), rehearsal.tags()).stream(),
                                Consequences.reopening(before, rehearsal.view()).stream())
                        .map(change -> change.in(language))
                        .toList(),
                effects.of(before, rehearsal.card(), rehearsal.tags(), language),
                points.supposing(rehearsal.card(), language));
    }

    private Rehearsal rehearse(Scorecard before, UUID dispute, Request request, DisputeBodies.Decision decision) {
        Map<Integer, Name> names = decision.names();
        Map<UUID, Player.Tag> newcomers = new HashMap<>();
        Scorecard after = games.preview(command(
                before.id(),
                request,
                decision.ruling(dispute, clock.getZone(), groups),
                names,
                name -> players.named(name).map(Player::id).orElseGet(() -> {
                    UUID standIn = Digests.id(name.key());
                    newcomers.put(standIn, new Player.Tag(standIn, name.shown()));
                    return standIn;
                })));
        Function<UUID, Player.Tag> known =
                players.tags(Stream.concat(after.players().stream(), before.players().stream())
                        .toList());
        Function<UUID, Player.Tag> tags = id -> newcomers.getOrDefault(id, known.apply(id));
        GameView view = games.view(after, tags);
        // The game knows only ids, and cannot tell that two of them have been merged.
        if (!names.isEmpty()
                && view.seats().stream().map(GameView.Seat::player).distinct().count()
                        < view.seats().size()) {
            throw Refusal.badRequest("one player cannot take two seats", "한 선수가 두 자리에 앉을 수는 없습니다")
                    .about("edits");
        }
        return new Rehearsal(after, view, tags);
    }

    /** A new name becomes a player only once the ruling is known to be good. */
    public GameView rule(UUID game, UUID dispute, Request request, DisputeBodies.Decision decision) {
        Ruling ruling = decision.ruling(dispute, clock.getZone(), groups);
        Supplier<Scorecard> refiling = () -> {
            rehearse(games.read(game), dispute, request, decision);
            GameCommand.RuleOnDispute command = command(
                    game,
                    request,
                    ruling,
                    decision.names(),
                    name -> players.enrol(name).id());
            // Whoever has a game in a group is a member. That comes first, since a repeat would not get this far.
            Scorecard.Filing filing = games.preview(command).filing();
            if (filing.group() != null) {
                groups.enrol(filing.group(), filing.players());
            }
            return games.send(command);
        };
        return games.view(games.firstAnswer(request)
                .orElseGet(() -> ruling.regrouped() == null && decision.names().isEmpty()
                        ? games.send(new GameCommand.RuleOnDispute(game, request, ruling))
                        : mergeLock.whileSeating(refiling)));
    }

    private static GameCommand.RuleOnDispute command(
            UUID game, Request request, Ruling ruling, Map<Integer, Name> names, Function<Name, UUID> idOf) {
        return new GameCommand.RuleOnDispute(
                game,
                request,
                ruling.withSeats(names.entrySet().stream()
                        .map(seat -> new GameEvent.Reseating(seat.getKey(), idOf.apply(seat.getValue())))
                        .toList()));
    }
}
