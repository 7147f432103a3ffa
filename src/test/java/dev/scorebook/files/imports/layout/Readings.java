package dev.scorebook.files.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.rules.Phrase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a file of bowling, unless an option such as {@code kind=x01} says otherwise. */
final class Readings {
    private Readings() {}

    static String notes(ScoreFile file) {
        return file.notes().stream().map(Phrase::en).collect(Collectors.joining("\n"));
    }

    static ScoreFile file(String text, String... options) {
        return file(text.getBytes(UTF_8), options);
    }

    static List<String> read(String text, String... options) {
        return shown(file(text.getBytes(UTF_8), options));
    }

    static List<String> shown(ScoreFile file) {
        return Stream.concat(
                        file.faults().stream().map(fault -> "line " + fault.line()),
                        file.games().stream()
                                .map(game -> game.player().shown() + " "
                                        + LocalDate.ofInstant(game.playedAt(), ZoneOffset.UTC) + " " + game.score()))
                .toList();
    }

    static ScoreFile file(byte[] bytes, String... options) {
        Function<String, List<String>> all = name -> Stream.of(options)
                .filter(option -> option.startsWith(name + "="))
                .map(option -> option.substring(name.length() + 1))
                .toList();
        Function<String, String> one =
                name -> all.apply(name).stream().findFirst().orElse(null);
        try (Upload upload = new Upload(new ByteArrayInputStream(bytes), -1)) {
            return ScoreFile.read(
                    upload,
                    new ImportOptions(
                            Objects.requireNonNullElse(one.apply("kind"), "bowling"),
                            null,
                            one.apply("date"),
                            one.apply("dateOrder"),
                            one.apply("strikes"),
                            one.apply("sheet"),
                            one.apply("allSheets") != null,
                            one.apply("encoding"),
                            all.apply("column"),
                            all.apply("option"),
                            false,
                            one.apply("skipInvalid") != null,
                            false,
                            null,
                            null,
                            false),
                    ZoneOffset.UTC,
                    name -> false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
