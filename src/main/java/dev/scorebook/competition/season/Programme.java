package dev.scorebook.competition.season;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A competition's fixtures, as their entries and games make them. */
public interface Programme {

    int rounds();

    /** Empty for a round that it does not have. */
    List<Fixture> round(int round);

    Optional<Fixture> find(FixtureId fixture);

    /** In order of play. It may leave out those for which nothing has been entered and which nobody has forfeited. */
    List<Fixture> entered();

    Averages averages();

    /** Empty where no fixture feeds another. */
    default Bracket bracket() {
        return new Bracket();
    }

    /** By fixture, for those that have one. */
    default Map<FixtureId, String> stations() {
        return Map.of();
    }

    /** One that is small enough to be worked out whole. */
    record Whole(List<Fixture> entered, Averages averages, Bracket bracket, Map<FixtureId, String> stations)
            implements Programme {
        @Override
        public int rounds() {
            return entered.isEmpty() ? 1 : entered.get(entered.size() - 1).round();
        }

        @Override
        public List<Fixture> round(int round) {
            return entered.stream().filter(fixture -> fixture.round() == round).toList();
        }

        @Override
        public Optional<Fixture> find(FixtureId id) {
            return entered.stream().filter(fixture -> fixture.key().equals(id)).findFirst();
        }
    }
}
