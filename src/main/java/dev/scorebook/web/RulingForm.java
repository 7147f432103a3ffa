package dev.scorebook.web;

import dev.scorebook.disputes.DisputeBodies;
import dev.scorebook.game.Request;
import dev.scorebook.game.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ruling form shows the game as it stands. Whatever the referee has made differ from that is an edit. */
record RulingForm(Map<String, String> fields, DisputePages.Bench bench, Visit visit) {

    /** The form's move numbers hold only for the version that it was drawn from. */
    Request request() {
        return Request.of(visit.signedIn(), null, fields.getOrDefault("version", ""));
    }

    DisputeBodies.Decision preview() {
        return new DisputeBodies.Decision(Ruling.UPHELD, "preview", edits());
    }

    DisputeBodies.Decision decision() {
        String decision = fields.get("decision");
        return new DisputeBodies.Decision(
                decision, fields.get("reason"), Ruling.UPHELD.equals(decision) ? edits() : List.of());
    }

    private List<DisputeBodies.Edit> edits() {
        List<DisputeBodies.Edit> edits = new ArrayList<>();
        changed("after-0", "").ifPresent(notation -> edits.add(DisputeBodies.Edit.inserting(0, notation, null)));
        for (DisputePages.Listed move : bench.moves()) {
            changed("move-" + move.number(), move.notation())
                    .ifPresent(notation -> edits.add(
                            notation.isEmpty()
                                    ? DisputeBodies.Edit.removing(move.number())
                                    : DisputeBodies.Edit.replacing(move.number(), notation)));
            changed("after-" + move.number(), "")
                    .ifPresent(notation -> edits.add(DisputeBodies.Edit.inserting(move.number(), notation, null)));
        }
        for (int index = 0; index < bench.game().seats().size(); index++) {
            int seat = index;
            changed("seat-" + seat, bench.game().seats().get(seat).player().name())
                    .ifPresent(name -> edits.add(DisputeBodies.Edit.reseating(seat, name)));
        }
        changed("played", visit.when(bench.game().playedAt()).replace(' ', 'T'))
                .ifPresent(date -> edits.add(DisputeBodies.Edit.redating(date)));
        return edits;
    }

    private Optional<String> changed(String field, String was) {
        return Optional.ofNullable(fields.get(field)).map(String::strip).filter(value -> !value.equals(was));
    }
}
