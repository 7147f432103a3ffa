package dev.scorebook.cli.competitions;

import picocli.CommandLine.Command;

@Command(
        name = "competition",
        description = "Run a club night, a league or a knockout. COMPETITION is its name or its id.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            Setting.Add.class,
            Reading.ListAll.class,
            Reading.Show.class,
            Reading.Table.class,
            Reading.FixtureList.class,
            Reading.PlayerList.class,
            Reading.Sheet.class,
            Playing.Enter.class,
            Playing.Start.class,
            Playing.Forfeit.class,
            Playing.Settle.class,
            Setting.Entrant.class,
            Setting.Draw.class,
            Setting.Round.class,
            Setting.ChangeRules.class,
            Setting.Rename.class,
            Setting.Cancel.class,
            Reading.Audit.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook competition add tuesday.json",
            "  scorebook competition enter Tuesday 1.1 Mina=170,190,absent 'Joon=,,147'",
            "  scorebook competition standings Tuesday",
            "  scorebook competition sheet Tuesday --format xlsx --output week.xlsx"
        })
public final class CompetitionsCommand {
    private CompetitionsCommand() {}
}
