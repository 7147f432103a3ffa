package dev.scorebook.web.views;

import dev.scorebook.kinds.bowling.Bowling;
import dev.scorebook.kinds.cricket.Cricket;
import dev.scorebook.kinds.darts.Darts;
import dev.scorebook.kinds.x01.X01;
import dev.scorebook.rules.Rules;
import dev.scorebook.web.Voice;
import gg.jte.Content;
import gg.jte.html.HtmlInterceptor;
import gg.jte.html.HtmlTemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind whose rules and templates also run in a browser. Each is named here, and not looked up, so that the compiler
 * for the browser takes in these and no others.
 *
 * @param example of a whole game's notation
 */
public record Compiled(Rules rules, SheetTemplate sheetTemplate, KeysTemplate keysTemplate, String example) {
    static final List<Compiled> ALL = List.of(
            new Compiled(
                    new Bowling(),
                    gg.jte.generated.precompiled.bowling.JtesheetGenerated::render,
                    gg.jte.generated.precompiled.bowling.JtekeysGenerated::render,
                    "X 7/ 9- X -8 8/ -6 X X X81"),
            new Compiled(
                    new X01(),
                    gg.jte.generated.precompiled.x01.JtesheetGenerated::render,
                    gg.jte.generated.precompiled.x01.JtekeysGenerated::render,
                    "140 60 T20 S20 S1 45 80@2"),
            new Compiled(
                    new Cricket(),
                    gg.jte.generated.precompiled.cricket.JtesheetGenerated::render,
                    gg.jte.generated.precompiled.cricket.JtekeysGenerated::render,
                    "T20 S20 MISS D19 SB S5"),
            new Compiled(
                    new Darts(),
                    gg.jte.generated.precompiled.darts.JtesheetGenerated::render,
                    gg.jte.generated.precompiled.darts.JtekeysGenerated::render,
                    "1S 2D* 3T"));

    interface SheetTemplate {
        void render(HtmlTemplateOutput output, @Nullable HtmlInterceptor none, Voice voice, Chalkboard page);
    }

    interface KeysTemplate {
        void render(HtmlTemplateOutput output, @Nullable HtmlInterceptor none, Voice voice);
    }

    public static Compiled named(String kind) {
        return ALL.stream()
                .filter(one -> one.rules.kind().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    Content sheet(Voice voice, Chalkboard page) {
        return output -> sheetTemplate.render(new OwaspHtmlTemplateOutput(output), null, voice, page);
    }

    public Content keys(Voice voice) {
        return output -> keysTemplate.render(new OwaspHtmlTemplateOutput(output), null, voice);
    }
}
