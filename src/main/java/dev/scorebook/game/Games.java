package dev.scorebook.game;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.MergeLock;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.Commands;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Digests;
import dev.scorebook.store.StoredEvent;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The way in to games: commands go to the aggregate, and reads fold the stored events. */
@Component
public final class Games {
    private final Commands commands;
    private final StreamReader streams;
    private final ChainWriter chain;
    private final Decider decider;
    private final Players players;
    private final Groups groups;
    private final MergeLock mergeLock;
    private final GameLinks links;
    private final Openings openings;

    Games(
            Commands commands,
            StreamReader streams,
            ChainWriter chain,
            Decider decider,
            Players players,
            Groups groups,
            MergeLock mergeLock,
            GameLinks links,
            Openings openings) {
        this.openings = openings;
        this.links = links;
        this.mergeLock = mergeLock;
        this.commands = commands;
        this.streams = streams;
        this.chain = chain;
        this.decider = decider;
        this.players = players;
        this.groups = groups;
    }

    /** New names become players, and players members, only once everything else about the game is known to be good. */
    public Scorecard start(
            Request request,
            Table asked,
            List<Name> names,
            @Nullable Instant playedAt,
            @Nullable Call opening,
            @Nullable Group group) {
        return start(request, asked, names, playedAt, opening, group, GameCommand.Origin.Chosen::new);
    }

    /** @param origin from the group's members */
    Scorecard start(
            Request request,
            Table asked,
            List<Name> names,
            @Nullable Instant playedAt,
            @Nullable Call opening,
            @Nullable Group group,
            Function<Set<UUID>, GameCommand.Origin> origin) {
        Supplier<Scorecard> seating = () -> {
            List<Optional<UUID>> known = playersNamed(names, request.by());
            Set<Object> seated = new HashSet<>();
            for (int seat = 0; seat < names.size(); seat++) {
                if (!seated.add(known.get(seat)
                        .map(UUID::toString)
                        .orElse(" " + names.get(seat).key()))) {
                    throw names.get(seat).seatedTwice().about("players").aboutSeat(seat);
                }
            }
            List<UUID> standIns = IntStream.range(0, names.size())
                    .mapToObj(seat ->
                            known.get(seat).orElse(Digests.id(names.get(seat).key())))
                    .toList();
            GameCommand.StartGame draft = new GameCommand.StartGame(
                    idOf(request),
                    request,
                    asked,
                    standIns,
                    playedAt,
                    opening,
                    group == null ? null : group.id(),
                    List.of(),
                    origin.apply(membersOf(group)));
            // Before the opening, which reads the first player's other games.
            decider.requireMayStart(draft);
            Rules.Opening opened = openings.of(asked, known.get(0).orElse(null), request.by());
            if (group != null || known.contains(Optional.empty())) {
                decider.decide(null, draft.seating(standIns, opened), chain.now());
            }
            List<UUID> ids = IntStream.range(0, names.size())
                    .mapToObj(seat -> known.get(seat)
                            .orElseGet(() -> players.enrol(names.get(seat)).id()))
                    .toList();
            if (group != null) {
                // Before the append, since nothing comes back to a game that is stored already.
                groups.enrol(group.id(), ids);
            }
            return links.starting(draft.game(), () -> commands.begin(draft.seating(ids, opened)));
        };
        return firstAnswer(request).orElseGet(names.size() > 1 ? () -> mergeLock.whileSeating(seating) : seating);
    }

    /** Someone who plays alone is known from memory. Several are looked up under the merge lock, which memory can lag. */
    private List<Optional<UUID>> playersNamed(List<Name> names, Caller by) {
        if (names.size() == 1) {
            Player.Tag caller = players.tags(List.of(by.id())).apply(by.id());
            if (caller.name().equals(names.get(0).shown())) {
                return List.of(Optional.of(caller.id()));
            }
        }
        return names.stream().map(name -> players.named(name).map(Player::id)).toList();
    }

    /** The game that a request starts. */
    public static UUID idOf(Request request) {
        return Digests.id("game\n" + request.id());
    }

    /** The caller's own game, from an opening that was made beforehand. Whether they may play it is already settled. */
    public Scorecard start(Request request, Rules rules, Rules.Opening opening, UUID group) {
        return commands.begin(new GameCommand.StartGame(
                idOf(request),
                request,
                new Table(rules, opening.setup(), 1),
                List.of(request.by().id()),
                null,
                null,
                group,
                opening.dealt(),
                new GameCommand.Origin.Arranged()));
    }

    private static Set<UUID> membersOf(@Nullable Group group) {
        return group == null
                ? Set.of()
                : group.members().stream().map(Player.Tag::id).collect(Collectors.toSet());
    }

    public Scorecard send(GameCommand command) {
        return commands.send(command);
    }

    public Scorecard read(UUID game) {
        return streams.read(GameStreamType.GAME, game);
    }

    public Scorecard read(UUID game, int version) {
        return streams.read(GameStreamType.GAME, game, version);
    }

    public Iterable<StoredEvent> events(UUID game) {
        return streams.events(GameStreamType.GAME, game);
    }

    public Iterable<StoredEvent> events(UUID game, int afterSeq, int limit) {
        return streams.events(GameStreamType.GAME, game, afterSeq, limit);
    }

    /** For whatever the server is about to vouch for. */
    public Iterable<StoredEvent> intactEvents(UUID game) {
        return streams.intactEvents(GameStreamType.GAME, game);
    }

    /** The game as it would be after the ruling, with nothing stored. */
    public Scorecard preview(GameCommand.RuleOnDispute command) {
        Scorecard card = GameStreamType.GAME.fold(intactEvents(command.game()));
        Instant now = chain.now();
        List<?> ruled = decider.decide(card, command, now).events();
        return Scorecard.fold(
                card, chain.link(command, card.version(), "", now, ruled).get(0));
    }

    public boolean mayKeepScore(Scorecard card, Caller by) {
        return decider.mayKeepScore(card, by);
    }

    public boolean hasLeftItsFixture(GameView game) {
        return game.competition() == null && links.wasEverLinked(game.id());
    }

    public Optional<Phrase> fixtureTitle(GameView game) {
        return Optional.ofNullable(game.competition()).flatMap(links::titleOf);
    }

    public boolean mayAbandon(Scorecard card, Caller by) {
        return decider.mayAbandon(card, by);
    }

    public boolean mayUndo(Scorecard card, Caller by) {
        return decider.mayUndo(card, by, chain.now());
    }

    public List<DisputeView> disputes(Scorecard card) {
        List<Standing.Dispute> disputes = card.standing().disputes();
        Function<UUID, Player.Tag> tags = players.tags(DisputeView.people(disputes));
        List<MoveId> moves = disputes.isEmpty() ? List.of() : DisputeView.movesOf(card);
        return disputes.stream()
                .map(dispute -> DisputeView.of(card.id(), dispute, moves, tags))
                .toList();
    }

    public GameView view(Scorecard card) {
        return view(card, players.tags(card.players()));
    }

    public GameView view(Scorecard card, Function<UUID, Player.Tag> tags) {
        return named(card, tags).partOf(links.of(card.id()).orElse(null));
    }

    /** For a move's answer and a stream. See {@link GameLinks#remembered}. */
    public GameView liveView(Scorecard card) {
        return named(card, players.tags(card.players()))
                .partOf(links.remembered(card.id()).orElse(null));
    }

    private GameView named(Scorecard card, Function<UUID, Player.Tag> tags) {
        GameView game = GameView.of(card, tags);
        return game.withSeats(game.seats().stream()
                .map(seat -> new GameView.Seat(
                        seat.player(),
                        seat.score(),
                        seat.result(),
                        seat.sheet(),
                        players.plainOthers(seat.enteredBy(), seat.player().id())))
                .toList());
    }

    /** What an earlier request with the same idempotency key led to. */
    public Optional<Scorecard> firstAnswer(Request request) {
        return streams.firstAnswer(GameStreamType.GAME, request);
    }
}
