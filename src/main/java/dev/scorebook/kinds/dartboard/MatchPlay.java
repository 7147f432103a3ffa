package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Trail;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game at a dartboard that is played over legs, by single players or by two sides. */
public interface MatchPlay extends Throwing {
    /** A move as it is written. */
    record Entry(int seat, String notation) {}

    Match match();

    Trail<Entry> entries();

    @Override
    default List<Move> read(Call call) {
        Optional<PaperResult> card = entries().size() > 0 ? Optional.empty() : PaperResult.read(call.plainNotation());
        return card.isPresent() ? card.get().legsOf(match()) : Throwing.super.read(call);
    }

    @Override
    default int seats() {
        return match().seats();
    }

    @Override
    default int legsWon(int seat) {
        return match().legsWonBy(seat).size();
    }

    @Override
    default int side(int seat) {
        return match().side(seat);
    }

    @Override
    default OptionalInt next() {
        return match().isOver() ? OptionalInt.empty() : OptionalInt.of(up());
    }

    @Override
    default List<Integer> winners() {
        return match().winners();
    }

    /** @param options those that are not the usual ones, as {@code KEY=VALUE} */
    default String written(int seat, List<String> options) {
        return Stream.concat(
                        options.stream(),
                        entries().toList().stream()
                                .filter(entry -> entry.seat() == seat)
                                .map(Entry::notation))
                .collect(Collectors.joining(" "));
    }
}
