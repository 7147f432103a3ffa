package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What is said of arguments that cannot be read. picocli has only English, so the commonest faults are said again. */
final class WrongUsage {
    static final int STATUS = 2;

    private WrongUsage() {}

    static int report(ParameterException wrong, Output out) {
        out.refuse(
                new Refusal(Refusal.Code.BAD_REQUEST, new Phrase(String.valueOf(wrong.getMessage()), korean(wrong))));
        if (wrong instanceof UnmatchedArgumentException unmatched) {
            if (out.language() == Language.EN) {
                unmatched.printSuggestions(new PrintWriter(out.shell().err(), true, UTF_8));
            } else if (!unmatched.getSuggestions().isEmpty()) {
                out.note("비슷한 이름: " + String.join(", ", unmatched.getSuggestions()));
            }
        }
        out.note(out.say(
                "Try: {0} --help",
                "도움말: {0} --help", wrong.getCommandLine().getCommandSpec().qualifiedName()));
        return STATUS;
    }

    private static String korean(ParameterException wrong) {
        if (wrong instanceof UnmatchedArgumentException unmatched) {
            return (unmatched.isUnknownOption() ? "알 수 없는 옵션입니다: " : "알 수 없는 명령이나 인수입니다: ")
                    + unmatched.getUnmatched().stream().map(Phrase::quote).collect(Collectors.joining(", "));
        }
        if (wrong instanceof MissingParameterException lacking) {
            List<ArgSpec> missing = lacking.getMissing();
            boolean choice = missing.size() > 1
                    && missing.stream()
                            .allMatch(argument ->
                                    argument.group() != null && argument.group().exclusive());
            return (choice ? "다음 중 하나가 필요합니다: " : "필요한 값이 없습니다: ")
                    + missing.stream().map(WrongUsage::written).collect(Collectors.joining(", "));
        }
        if (wrong.getArgSpec() != null && wrong.getValue() != null) {
            return written(wrong.getArgSpec()) + "에 쓸 수 없는 값입니다: " + Phrase.quote(wrong.getValue());
        }
        return String.valueOf(wrong.getMessage());
    }

    private static String written(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.longestName() + (option.arity().max() == 0 ? "" : "=" + option.paramLabel())
                : argument.paramLabel();
    }
}
