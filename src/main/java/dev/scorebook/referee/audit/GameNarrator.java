package dev.scorebook.referee.audit;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Scorecard;
import dev.scorebook.referee.disputes.Consequences;
import dev.scorebook.rules.Award;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Timeline;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game's moves, disputes and rulings in words. */
record GameNarrator(Function<UUID, Player.Tag> tags, List<Group> groups, ZoneId zone) implements Narrator<Scorecard> {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    @Override
    public Phrase tell(Object event, @Nullable Scorecard before, Scorecard after) {
        if (before == null) {
            return Phrase.of(
                    "{0} started: {1}",
                    "{0} 시작: {1}",
                    after.rules().title(),
                    after.players().stream().map(this::name).collect(Collectors.joining(", ")));
        }
        List<Phrase> parts = new ArrayList<>(deeds(event, before, after));
        for (int seat = 0; seat < after.players().size(); seat++) {
            if (before.play().score(seat) != after.play().score(seat)) {
                parts.add(Phrase.of(
                        "{0}total {1} → {2}",
                        "{0}총점 {1} → {2}",
                        whose(after, seat),
                        before.play().score(seat),
                        after.play().score(seat)));
            }
        }
        if (event instanceof GameEvent.DisputeRuled && before.status() != after.status()) {
            parts.add(Phrase.of(
                    "{0} → {1}",
                    "{0} → {1}", before.status().title(), after.status().title()));
        }
        return Phrase.join("; ", parts);
    }

    @Override
    public List<Integer> scores(Scorecard card) {
        return card.play().scores();
    }

    @Override
    public @Nullable String reason(Object event) {
        if (event instanceof GameEvent.DisputeOpened opened) {
            return opened.reason();
        }
        if (event instanceof GameEvent.DisputeRuled ruled) {
            return ruled.reason();
        }
        return event instanceof GameEvent.GameVoided voided ? voided.reason() : null;
    }

    private List<Phrase> deeds(Object event, Scorecard before, Scorecard after) {
        if (event instanceof Move.Dealt) {
            return List.of(Phrase.of("dealt by the server", "서버가 출제"));
        }
        if (event instanceof Move) {
            return List.of(move(after, after.timeline().lastMove().orElseThrow()));
        }
        if (event instanceof GameEvent.MoveUndone) {
            return List.of(Phrase.of(
                    "undone: {0}",
                    "되돌림: {0}", move(before, before.timeline().lastMove().orElseThrow())));
        }
        if (event instanceof GameEvent.DisputeOpened opened) {
            return List.of(
                    opened.move() == null
                            ? Phrase.of("dispute opened", "이의 제기")
                            : Phrase.of(
                                    "dispute opened on {0}",
                                    "이의 제기: {0}", move(before, step(steps(before), opened.move()))));
        }
        if (event instanceof GameEvent.DisputeRuled ruled) {
            return ruling(ruled, before, after);
        }
        return List.of(
                event instanceof GameEvent.GameVoided
                        ? Phrase.of("game voided", "게임 무효")
                        : Phrase.of("game abandoned", "게임 중단"));
    }

    private List<Phrase> ruling(GameEvent.DisputeRuled ruled, Scorecard before, Scorecard after) {
        List<Phrase> deeds = new ArrayList<>(List.of(
                ruled.decision().equals(Ruling.UPHELD)
                        ? Phrase.of("dispute upheld", "이의 인정")
                        : Phrase.of("dispute rejected", "이의 기각")));
        Map<MoveId, Timeline.Step> was = steps(before);
        Map<MoveId, Timeline.Step> now = steps(after);
        int part = 0;
        for (GameEvent.Change change : ruled.changes()) {
            List<Timeline.Step> brought = new ArrayList<>();
            while (brought.size() < change.moves().size()) {
                brought.add(step(now, new MoveId(after.version(), ++part)));
            }
            if (change.replaces()) {
                Phrase old = move(before, step(was, Objects.requireNonNull(change.move())));
                deeds.add(
                        brought.isEmpty()
                                ? Phrase.of("{0} removed", "{0} 삭제", old)
                                : Phrase.of(
                                        "{0} → {1}",
                                        "{0} → {1}",
                                        old,
                                        brought.stream()
                                                .map(Timeline.Step::plainly)
                                                .collect(Collectors.joining(" "))));
            } else {
                brought.forEach(step -> deeds.add(Phrase.of("{0} inserted", "{0} 추가", move(after, step))));
            }
        }
        deeds.addAll(Consequences.of(before, after, tags));
        ruled.seats()
                .forEach(seat -> deeds.add(Phrase.of(
                        "player {0} → {1}",
                        "선수 {0} → {1}", name(before.players().get(seat.seat())), name(seat.player()))));
        if (ruled.playedAt() != null) {
            deeds.add(Phrase.of(
                    "played {0} → {1}",
                    "경기 일시 {0} → {1}",
                    MINUTE.format(before.filing().playedAt().atZone(zone)),
                    MINUTE.format(ruled.playedAt().atZone(zone))));
        }
        if (ruled.regrouped() != null) {
            deeds.add(Phrase.of("group {0} → {1}", "모임 {0} → {1}", group(before), group(after)));
        }
        return deeds;
    }

    private String group(Scorecard card) {
        return groups.stream()
                .filter(group -> group.id().equals(card.filing().group()))
                .map(Group::name)
                .findFirst()
                .orElse("-");
    }

    private Phrase move(Scorecard card, Timeline.Step step) {
        String written = step.plainly();
        return Phrase.of(
                "{0}{1}{2}",
                "{0}{1}{2}",
                whose(card, Award.seatOf(step.move())),
                step.place(),
                written.isEmpty() ? "" : ": " + written);
    }

    private static Map<MoveId, Timeline.Step> steps(Scorecard card) {
        return card.timeline().moves().stream().collect(Collectors.toMap(Timeline.Step::id, step -> step));
    }

    private static Timeline.Step step(Map<MoveId, Timeline.Step> steps, MoveId id) {
        return Optional.ofNullable(steps.get(id)).orElseThrow();
    }

    private String whose(Scorecard card, int seat) {
        return card.players().size() == 1 ? "" : name(card.players().get(seat)) + ", ";
    }

    private String name(UUID player) {
        return tags.apply(player).name();
    }
}
