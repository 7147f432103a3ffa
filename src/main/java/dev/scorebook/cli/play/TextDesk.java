package dev.scorebook.cli.play;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Grid;
import dev.scorebook.club.texts.PracticeText;
import dev.scorebook.rules.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds, edits and deletes the practice texts of one mode. */
final class TextDesk {
    private static final int LISTED = 15;

    private final Screen screen;
    private final Client client;
    private final String mode;
    private final String language;

    TextDesk(Sitting sitting, String mode, String language) {
        this.screen = sitting.screen();
        this.client = sitting.client();
        this.mode = mode;
        this.language = language;
    }

    void add() {
        String title = askTitle("");
        String text = mode.equals("long") ? askParagraphs() : screen.ask(screen.say("Text: ", "내용: "));
        if (text.isEmpty()) {
            unchanged();
            return;
        }
        PracticeText added = client.post(
                "/texts",
                new PracticeText.Draft(mode, PracticeText.languageOf(text, language), text, title),
                PracticeText.class);
        screen.print(screen.say("Added.", "추가했습니다."));
        added.warnings().forEach(warning -> screen.print(warning.in(screen.out().language())));
    }

    void edit() {
        find().ifPresentOrElse(
                        old -> {
                            String oldTitle = Objects.requireNonNullElse(old.title(), "");
                            String title = askTitle(oldTitle);
                            String typed = screen.ask(screen.say("New text: ", "새 내용: "), old.text());
                            String text = typed.isEmpty() ? old.text() : typed;
                            client.call(
                                    "PUT",
                                    "/texts/" + old.id(),
                                    new PracticeText.Draft(
                                            mode,
                                            text.equals(old.text())
                                                    ? old.language()
                                                    : PracticeText.languageOf(text, old.language()),
                                            text,
                                            title.isEmpty() ? oldTitle : title),
                                    PracticeText.class);
                            screen.print(screen.say("Changed.", "수정했습니다."));
                        },
                        this::unchanged);
    }

    void delete() {
        find().filter(text -> screen.ask(
                                screen.say("Delete {0}? (y/n) ", "{0}을(를) 삭제할까요? (y/n) ", Phrase.quote(label(text))))
                        .matches("(?i)y|yes|ㅛ|예|네"))
                .ifPresentOrElse(
                        text -> {
                            client.text("DELETE", "/texts/" + text.id(), null);
                            screen.print(screen.say("Deleted.", "삭제했습니다."));
                        },
                        this::unchanged);
    }

    /** A search covers both languages. Without one, this language's texts are listed a page at a time. */
    private Optional<PracticeText> find() {
        String wanted = screen.ask(screen.say("Search (Enter lists all): ", "찾을 말 (Enter는 전체 보기): "));
        List<PracticeText> found = client.all(
                Client.query("/texts", "mode", mode, "q", wanted, "language", wanted.isEmpty() ? language : null),
                PracticeText.class);
        if (found.isEmpty()) {
            screen.print(screen.say("No text matches.", "찾는 글이 없습니다."));
        }
        for (int first = 0; first < found.size(); first += LISTED) {
            List<PracticeText> page = found.subList(first, Math.min(found.size(), first + LISTED));
            List<String> options = new ArrayList<>(page.stream()
                    .map(text -> Grid.cut(label(text), screen.width() - 8))
                    .toList());
            if (first + LISTED < found.size()) {
                options.add(screen.say("More", "더 보기"));
            }
            options.add(screen.say("Back", "뒤로"));
            int chosen = screen.choose(screen.say("Which one? ({0} found)", "어느 것인가요? ({0}개)", found.size()), options);
            if (chosen < page.size()) {
                return Optional.of(page.get(chosen));
            }
            if (chosen == options.size() - 1) {
                break;
            }
        }
        return Optional.empty();
    }

    private String askTitle(String draft) {
        return mode.equals("long") ? screen.ask(screen.say("Title: ", "제목: "), draft) : "";
    }

    private String askParagraphs() {
        screen.print(screen.say("Type or paste the text. An empty line ends it.", "글을 입력하거나 붙여 넣으세요. 빈 줄을 입력하면 끝납니다."));
        return Stream.generate(() -> screen.ask("| "))
                .takeWhile(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private void unchanged() {
        screen.print(screen.say("Nothing was changed.", "바뀐 것이 없습니다."));
    }

    private static String label(PracticeText text) {
        return text.title() == null ? text.text() : text.title() + ": " + text.text();
    }
}
