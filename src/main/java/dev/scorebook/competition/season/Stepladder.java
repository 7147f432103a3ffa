package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;

/** The last two seeds meet, and each winner meets the next seed up. */
record Stepladder() implements Elimination {

    @Override
    public String id() {
        return "stepladder";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Stepladder", "사다리 결승");
    }

    @Override
    public void lay(Bracket bracket, int entrants) {
        Bracket.Way climber = Bracket.seed(entrants, entrants);
        for (int step = 1; step < entrants; step++) {
            int seed = entrants - step;
            Phrase title = seed == 1 ? Phrase.of("Final", "결승") : Phrase.of("Match {0}", "{0}차전", step);
            Bracket.Stage stage = new Bracket.Stage('S', step, title, null, step, step - 1, 1, false);
            climber = bracket.play(stage, 1, Bracket.seed(seed, entrants), climber)
                    .winner();
        }
    }
}
