package dev.scorebook.kinds.x01;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class X01PropertiesTest {
    private static final List<Dart> DARTS = Dart.scoring();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start=301",
                "start=101 in=double legs=2",
                "start=70 out=master bestOf=4",
                "start=41 out=single legs=2 sets=2"
            })
    void aMatchScoresTheSameByDartAndByVisit(String options) {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            Table table = Plays.table("x01", 1 + seed % 3, options);
            Play byDart = table.begin(Plays.START);
            Play byVisit = byDart;
            while (!byDart.finished()) {
                int seat = byDart.next().getAsInt();
                X01Sheet.Line visit;
                do {
                    String dart = DARTS.get(random.nextInt(DARTS.size())).notation();
                    byDart = table.after(byDart, Call.of(dart), Plays.START);
                    List<X01Sheet.Line> visits = X01Test.sheet(byDart, seat).visits();
                    visit = visits.get(visits.size() - 1);
                } while (visit.darts() < Dart.IN_A_VISIT && visit.remaining() > 0);
                String total = visit.points() + (visit.remaining() == 0 ? "@" + visit.darts() : "");
                byVisit = table.after(byVisit, Call.of(visit.bust() ? "BUST" : total), Plays.START);
                assertThat(byVisit.scores()).isEqualTo(byDart.scores());
                assertThat(byVisit.next()).isEqualTo(byDart.next());
            }
            assertThat(byVisit.winners()).isEqualTo(byDart.winners());
            assertThat(byVisit.tally(0))
                    .usingRecursiveComparison()
                    .ignoringFields("checkouts", "checkoutDarts", "keptDarts")
                    .isEqualTo(byDart.tally(0));
        }
    }
}
