package dev.scorebook.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print the script that completes commands and flags in bash and zsh.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook completion > ~/.local/share/bash-completion/completions/scorebook")
final class CompletionCommand extends Action {
    @Override
    protected int run(Output out) {
        String script = AutoComplete.bash("scorebook", Scorebook.commandLine(""));
        out.result(script, () -> script.lines().toList());
        return 0;
    }
}
