package dev.scorebook.cli.competitions;

import picocli.CommandLine.Parameters;

/** A command about one fixture. It is no mixin, because a mixin's parameters have to begin at index 0. */
abstract class OneFixture extends OneCompetition {
    @Parameters(index = "1", paramLabel = "FIXTURE", description = "Such as 1.1 or W2.1.")
    String id;
}
