package dev.scorebook.game;

import dev.scorebook.api.Ids;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Name;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.players.Role;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Chain;
import dev.scorebook.store.Digests;
import dev.scorebook.store.EventLog;
import dev.scorebook.store.StoredEvent;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.modelling.command.AggregateNotFoundException;
import org.axonframework.modelling.command.ConcurrencyException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The way in to games: commands go to the aggregate, and reads fold the stored events. */
@Component
public final class Games {
    private static final int MOST_TRIES = 50;

    private final CommandGateway gateway;
    private final EventLog log;
    private final Players players;
    private final Clerk clerk;
    private final Groups groups;
    private final GameCache cache;

    Games(CommandGateway gateway, EventLog log, Players players, Clerk clerk, Groups groups, GameCache cache) {
        this.groups = groups;
        this.cache = cache;
        this.gateway = gateway;
        this.log = log;
        this.players = players;
        this.clerk = clerk;
    }

    /** New names become players only once everything else about the game is known to be good. */
    public Scorecard start(
            Request request,
            Table table,
            List<Name> names,
            @Nullable Instant playedAt,
            @Nullable Call opening,
            @Nullable Group group) {
        return firstAnswer(request).orElseGet(() -> {
            List<Optional<UUID>> known = names.stream()
                    .map(name -> players.named(name).map(Player::id))
                    .toList();
            Set<Object> seated = new HashSet<>();
            for (int seat = 0; seat < names.size(); seat++) {
                if (!seated.add(known.get(seat)
                        .map(UUID::toString)
                        .orElse(" " + names.get(seat).key()))) {
                    throw names.get(seat).seatedTwice();
                }
            }
            request.by()
                    .requireMayKeepScore(
                            known.stream().flatMap(Optional::stream).toList());
            if (group != null && !request.by().role().atLeast(Role.REFEREE)) {
                requireMembers(group, known, playedAt);
            }
            UUID game = Digests.id("game\n" + request.id());
            if (known.contains(Optional.empty())) {
                Scorekeeping.open(table, opening, new Dealing(clerk, game, 1), clerk.now());
            }
            List<UUID> ids = IntStream.range(0, names.size())
                    .mapToObj(seat -> known.get(seat)
                            .orElseGet(() -> players.enrol(names.get(seat)).id()))
                    .toList();
            try {
                Scorecard started = dispatch(new GameCommand.StartGame(
                        game, request, table, ids, playedAt, opening, null, group == null ? null : group.id()));
                enrolPlayers(started);
                return started;
            } catch (ConcurrencyException sentTwiceAtOnce) {
                return firstAnswer(request).orElseThrow(() -> sentTwiceAtOnce);
            }
        });
    }

    /** Whoever has a game in a group is a member of it. */
    public void enrolPlayers(Scorecard card) {
        UUID group = card.filing().group();
        if (group != null) {
            groups.enrol(group, card.players());
        }
    }

    private static void requireMembers(Group group, List<Optional<UUID>> seated, @Nullable Instant playedAt) {
        Set<UUID> members = group.members().stream().map(Player.Tag::id).collect(Collectors.toSet());
        if (playedAt != null
                || !seated.stream()
                        .allMatch(player -> player.filter(members::contains).isPresent())) {
            throw Refusal.Code.FORBIDDEN.because(
                    "in a group, a player starts games only among its members, and cannot set their date",
                    "모임 게임은 회원끼리만 시작할 수 있고, 날짜는 심판만 정할 수 있습니다");
        }
    }

    /** A failed try evicts the cached game, so the next one sees whatever another node has written. */
    public Scorecard send(GameCommand command) {
        boolean reloaded = false;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            try {
                return dispatch(command);
            } catch (AggregateNotFoundException e) {
                throw Ids.notFound(Scorecard.NOUN, command.game());
            } catch (ConcurrencyException e) {
                reloaded = true;
            } catch (Refusal refusal) {
                if (reloaded || refusal.code() == Refusal.Code.UNAVAILABLE || refusal.code() == Refusal.Code.TOO_MANY) {
                    throw refusal;
                }
                reloaded = true;
            }
        }
        throw Refusal.Code.UNAVAILABLE.because(
                "too many others are writing to this game; try again", "이 게임에 동시에 쓰는 요청이 너무 많습니다. 다시 시도하세요");
    }

    /** A game that is over is seldom written to again, and makes room for those in play. */
    private Scorecard dispatch(GameCommand command) {
        Scorecard card = gateway.sendAndWait(command);
        if (card.status() != Status.PLAYING) {
            cache.remove(command.game().toString());
        }
        return card;
    }

    public Scorecard read(UUID game) {
        return Scorecard.of(events(game));
    }

    public Scorecard read(UUID game, int version) {
        List<StoredEvent> events = version < 1 ? List.of() : log.of(game, 0, version);
        if (events.isEmpty() || events.get(events.size() - 1).seq() < version) {
            throw Refusal.badRequest(
                    "this game has versions 1 to {0}, and no {1}",
                    "이 게임의 버전은 1부터 {0}까지입니다. 받은 값: {1}", events(game).size(), version);
        }
        return Scorecard.of(events);
    }

    public List<StoredEvent> events(UUID game) {
        List<StoredEvent> events = log.of(game);
        if (events.isEmpty()) {
            throw Ids.notFound(Scorecard.NOUN, game);
        }
        return events;
    }

    /** For whatever the server is about to vouch for. */
    public List<StoredEvent> intactEvents(UUID game) {
        List<StoredEvent> events = events(game);
        Chain.firstBreak(events, clerk.key()).ifPresent(broken -> {
            throw broken.refusal(game);
        });
        return events;
    }

    /** The game as it would be after the ruling, by the aggregate's own checks, with nothing stored. */
    public Scorecard preview(GameCommand.RuleOnDispute command) {
        Scorecard card = Scorecard.of(intactEvents(command.game()));
        Request request = command.request();
        request.requireVersion(card.version());
        Instant now = clerk.now();
        return Scorecard.fold(
                card,
                clerk.link(
                                card.id(),
                                card.version(),
                                "",
                                request,
                                now,
                                List.of(Refereeing.rule(card, request.by(), command.ruling(), now)))
                        .get(0));
    }

    public List<DisputeView> disputes(Scorecard card) {
        List<Standing.Dispute> disputes = card.standing().disputes();
        Function<UUID, Player.Tag> tags =
                players.tags(disputes.stream().map(Standing.Dispute::by).toList());
        return disputes.stream()
                .map(dispute -> DisputeView.of(card, dispute, tags))
                .toList();
    }

    public GameView view(Scorecard card) {
        return GameView.of(card, players.tags(card.players()));
    }

    /** What an earlier request with the same idempotency key led to. */
    public Optional<Scorecard> firstAnswer(Request request) {
        if (request.digest() == null) {
            return Optional.empty();
        }
        return log.closing(request.id()).map(event -> {
            request.requireSameAs(Objects.requireNonNull(event.closing()).digest());
            return read(event.game(), event.seq());
        });
    }
}
