package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell of notation, which may begin with options: {@code start=301 legs=2 60 45 …}. */
record WrittenGame(Table table, String moves) {
    private static final Pattern OPTION = Pattern.compile("\\G[ ,]*(\\p{Alpha}+)=(\\w+)");

    /** The cell's own options go before those that were given for the whole file. */
    static WrittenGame of(String cell, int seats, ImportOptions file) {
        Map<String, String> options = new HashMap<>(file.gameOptions());
        int end = 0;
        for (Matcher option = OPTION.matcher(cell); option.find(); end = option.end()) {
            options.put(option.group(1), option.group(2));
        }
        return new WrittenGame(
                Table.of(file.rules().kind(), options, seats),
                cell.substring(end).strip());
    }

    static boolean isOption(String word) {
        return OPTION.matcher(word).matches();
    }

    Play play() {
        return table.after(table.begin(Instant.EPOCH), Call.of(moves), Instant.EPOCH);
    }
}
