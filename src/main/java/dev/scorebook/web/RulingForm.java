package dev.scorebook.web;

import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.Ruling;
import dev.scorebook.referee.disputes.DisputeBodies;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The ruling form shows the game as it stands. Whatever the referee has made differ from that is an edit. */
record RulingForm(Map<String, String> fields, DisputePages.Bench bench, Visit visit) {
    /**
     * The same form sent twice is one ruling. Its edits hold only for the version that it was drawn from, but a ruling
     * without any holds for every version, and one that comes too late is better told that.
     */
    Request request() {
        boolean pinned = bench.isOpen() && !Ruling.REJECTED.equals(fields.get("decision")) && !edits().isEmpty();
        String key = Digests.hex(bench.dispute().id() + Json.write(new TreeMap<>(fields)));
        return Request.of(visit.signedIn(), key, pinned ? fields.getOrDefault("version", "") : null);
    }

    DisputeBodies.Decision preview() {
        return new DisputeBodies.Decision(Ruling.UPHELD, "preview", edits());
    }

    DisputeBodies.Decision decision() {
        String decision = fields.get("decision");
        return new DisputeBodies.Decision(decision, fields.get("reason"), upholds() ? edits() : List.of());
    }

    boolean upholds() {
        return Ruling.UPHELD.equals(fields.get("decision"));
    }

    /** Whether the referee has said that the game is to be left unfinished. */
    boolean reopens() {
        return fields.containsKey("reopen");
    }

    boolean hasRest() {
        return changed("rest", "").isPresent();
    }

    private List<DisputeBodies.Edit> edits() {
        List<DisputeBodies.Edit> edits =
                new ArrayList<>(changed("proposed", "").map(this::replacingAll).orElseGet(this::moveEdits));
        changed("rest", "")
                .ifPresent(notation ->
                        edits.add(DisputeBodies.Edit.inserting(bench.moves().size(), notation, null)));
        edits.addAll(filingEdits());
        return edits;
    }

    private List<DisputeBodies.Edit> replacingAll(String notation) {
        GameEvent.Proposal proposed = bench.proposed();
        Integer seat = proposed == null ? null : proposed.seat();
        return Stream.concat(
                        Stream.of(DisputeBodies.Edit.inserting(0, notation, seat)),
                        bench.moves().stream()
                                .filter(move -> seat == null || move.seat() == seat)
                                .map(move -> DisputeBodies.Edit.removing(move.number())))
                .toList();
    }

    private List<DisputeBodies.Edit> moveEdits() {
        List<DisputeBodies.Edit> edits = new ArrayList<>();
        changed("after-0", "").ifPresent(notation -> edits.add(DisputeBodies.Edit.inserting(0, notation, null)));
        Set<Integer> justEdited = new HashSet<>();
        for (DisputePages.Listed move : bench.moves()) {
            Optional<String> edited =
                    changed("move-" + move.number(), move.notation()).map(typed -> stillATotal(move, typed));
            // A / that is left standing after a corrected ball still means a spare, and not its old pins.
            boolean reread = justEdited.remove(move.seat()) && move.relative();
            edited.ifPresent(notation -> justEdited.add(move.seat()));
            edited.or(() -> reread ? Optional.of(move.notation()) : Optional.empty())
                    .ifPresent(notation -> edits.add(
                            notation.isEmpty()
                                    ? DisputeBodies.Edit.removing(move.number())
                                    : DisputeBodies.Edit.replacing(move.number(), notation)));
            changed("after-" + move.number(), "")
                    .ifPresent(notation -> edits.add(DisputeBodies.Edit.inserting(move.number(), notation, null)));
        }
        return edits;
    }

    /** A number typed over a total is another total, and not the balls that its digits could be. */
    private String stillATotal(DisputePages.Listed move, String typed) {
        Rules rules = bench.card().rules();
        return rules.isTotal(move.notation()) && typed.matches("\\d+") ? rules.total(typed) : typed;
    }

    private List<DisputeBodies.Edit> filingEdits() {
        List<DisputeBodies.Edit> edits = new ArrayList<>();
        for (int index = 0; index < bench.game().seats().size(); index++) {
            int seat = index;
            changed("seat-" + seat, bench.game().seats().get(seat).player().name())
                    .ifPresent(name -> edits.add(DisputeBodies.Edit.reseating(seat, name)));
        }
        changed("played", visit.when(bench.game().playedAt()).replace(' ', 'T'))
                .ifPresent(date -> edits.add(DisputeBodies.Edit.redating(date)));
        changed("group", Objects.toString(bench.game().group(), ""))
                .ifPresent(group -> edits.add(DisputeBodies.Edit.regrouping(group)));
        return edits;
    }

    private Optional<String> changed(String field, String was) {
        return Optional.ofNullable(fields.get(field)).map(String::strip).filter(value -> !value.equals(was));
    }
}
