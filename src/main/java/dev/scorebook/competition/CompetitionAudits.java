package dev.scorebook.competition;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Season;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A competition's chain, what happened to it and to its games, and the points that each thing moved. */
@Component
public final class CompetitionAudits {
    /** A game's audit, with more in each entry. The chain is the competition's own. */
    @Schema(name = "CompetitionAudit")
    public record Audit(
            boolean intact,
            @Nullable Integer brokenAt,
            @Nullable String cause,
            List<Entry> entries) {}

    /**
     * @param told for an event of a game, with its {@code seq} in that game
     * @param game the one that it is about, whose scores it has
     * @param effects the results that it made, changed or undid. A write's last entry has them
     */
    @Schema(name = "CompetitionAuditEntry")
    public record Entry(
            @JsonUnwrapped Audits.Entry told,
            long position,
            @Nullable UUID game,
            List<EffectView> effects) {}

    /** The newest first. */
    public record Trail(Audits.Finding chain, Page<Item> items) {}

    /**
     * All that one request did.
     *
     * @param before the position at which none of it had happened; null for the making of the competition
     * @param game the one that it is about, if it is about one
     */
    public record Item(
            String at,
            Player.Tag by,
            List<Phrase> lines,
            @Nullable String reason,
            List<Moved> moved,
            @Nullable Long before,
            long after,
            @Nullable UUID game) {}

    /** A result is null while the fixture has none. */
    public record Moved(
            Phrase fixture,
            @Nullable Phrase before,
            @Nullable Phrase after) {}

    private final Audits audits;
    private final Histories histories;
    private final Seasons seasons;
    private final Directory directory;
    private final Players players;

    CompetitionAudits(Audits audits, Histories histories, Seasons seasons, Directory directory, Players players) {
        this.audits = audits;
        this.histories = histories;
        this.seasons = seasons;
        this.directory = directory;
        this.players = players;
    }

    public Audit of(UUID id, Language language) {
        return new Reading(id, language).audit();
    }

    /** @param onlyReasoned whether to leave out what nobody had to give a reason for */
    public Trail trail(UUID id, boolean onlyReasoned, Paging paging, Language language) {
        return new Reading(id, language).trail(onlyReasoned, paging);
    }

    private final class Reading {
        private final Map<UUID, Player.Tag> tags = new HashMap<>();
        private final Language language;
        private final Audits.Finding chain;
        private final @Nullable Season today;
        private final List<Deed> deeds;
        private final Teller teller;

        Reading(UUID id, Language language) {
            this.language = language;
            chain = audits.check(CompetitionStreamType.COMPETITION, id, language);
            today = seasons.unlessBroken(id).orElse(null);
            if (today != null) {
                Seasons.awaitRoomFor(today.state());
            }
            deeds = histories.of(id, today);
            teller = new Teller(new Mentions(
                    today == null ? null : directory.named(today),
                    player -> tag(player).name()));
        }

        Audit audit() {
            // A step to a stream, so that each has moved just what a table as of its position shows.
            List<Replay.Step> steps = Replay.steps(
                    deeds,
                    (one, next) -> one.isWrittenWith(next) && one.stream().equals(next.stream()));
            Function<Replay.Step, List<EffectView>> moved = movedBy(steps, step -> true);
            List<Entry> entries = new ArrayList<>();
            for (Replay.Step step : steps) {
                List<EffectView> effects = moved.apply(step);
                for (Deed deed : Teller.worthTelling(step, effects)) {
                    entries.add(entry(deed, deed.stamp().position() == step.position() ? effects : List.of()));
                }
            }
            return new Audit(chain.brokenAt() == null, chain.brokenAt(), chain.cause(), entries);
        }

        private Entry entry(Deed deed, List<EffectView> effects) {
            Deed.Stamp stamp = deed.stamp();
            Outcome game = deed.game();
            boolean unread = deed instanceof Deed.Own own && own.event() == null;
            List<Integer> before = deed instanceof Deed.InGame inGame
                    ? Optional.ofNullable(inGame.before()).map(Outcome::results).orElse(null)
                    : unread || stamp.seq() == 1 ? null : List.of();
            Audits.Entry told = new Audits.Entry(
                    stamp.seq(),
                    stamp.type(),
                    stamp.at(),
                    tag(stamp.by()),
                    teller.tell(deed).in(language),
                    deed.reason(),
                    before,
                    unread ? null : game == null ? List.of() : game.results());
            return new Entry(told, stamp.position(), game == null ? null : game.game(), effects);
        }

        Trail trail(boolean onlyReasoned, Paging paging) {
            List<Replay.Step> steps = Replay.steps(deeds, Deed.Stamp::isWrittenWith);
            long below = paging.after(Long::parseLong).orElse(Long.MAX_VALUE);
            // Whether a last ball is shown is known only from the replay, so those are not counted.
            List<Replay.Step> wanted = new ArrayList<>();
            for (int index = steps.size() - 1, sure = 0; index >= 0 && sure <= paging.size(); index--) {
                Replay.Step step = steps.get(index);
                if (step.position() < below && (!onlyReasoned || step.reason() != null)) {
                    wanted.add(step);
                    sure += Teller.worthTelling(step, List.of()).isEmpty() ? 0 : 1;
                }
            }
            Set<Long> positions = wanted.stream().map(Replay.Step::position).collect(Collectors.toSet());
            Function<Replay.Step, List<EffectView>> moved = movedBy(steps, step -> positions.contains(step.position()));
            wanted.removeIf(step -> Teller.worthTelling(step, moved.apply(step)).isEmpty());
            return new Trail(
                    chain, paging.page(wanted, Replay.Step::position).map(step -> item(step, moved.apply(step))));
        }

        private Item item(Replay.Step step, List<EffectView> effects) {
            Deed.Stamp first = step.first();
            List<UUID> games = step.deeds().stream()
                    .map(Deed::game)
                    .filter(Objects::nonNull)
                    .map(Outcome::game)
                    .distinct()
                    .toList();
            return new Item(
                    first.at(),
                    tag(first.by()),
                    teller.tell(Teller.worthTelling(step, effects)),
                    step.reason(),
                    effects.stream()
                            .map(effect -> new Moved(
                                    teller.say().fixture(effect.fixture()),
                                    teller.result(effect.before(), effect.winnerBefore()),
                                    teller.result(effect.after(), effect.winnerAfter())))
                            .toList(),
                    first.equals(deeds.get(0).stamp()) ? null : Long.valueOf(first.position() - 1),
                    step.position(),
                    games.size() == 1 ? games.get(0) : null);
        }

        private Function<Replay.Step, List<EffectView>> movedBy(
                List<Replay.Step> steps, Predicate<Replay.Step> wanted) {
            return today == null ? step -> List.of() : new Replay(today, steps, wanted, language)::movedBy;
        }

        private Player.Tag tag(UUID player) {
            return tags.computeIfAbsent(player, id -> players.tags(List.of(id)).apply(id));
        }
    }
}
