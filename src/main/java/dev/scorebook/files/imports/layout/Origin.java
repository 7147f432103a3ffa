package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Phrase;
import org.jspecify.annotations.Nullable;

/** @param sheet null unless several are read */
public record Origin(@Nullable String sheet, int line) {

    /** As a spreadsheet refers to a row of another sheet. */
    public String shown() {
        return sheet == null ? String.valueOf(line) : Phrase.quote(sheet) + "!" + line;
    }
}
