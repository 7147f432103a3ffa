package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** A Korean word game that has just begun, and an input method to type it with. Its two lines end in an open syllable. */
abstract class AtTheKeyboard extends Browsing {
    final Club club = Club.shared();
    final Club.Member mina = club.member("referee");
    Page page;
    String game;
    private CDPSession devTools;

    @BeforeEach
    void begin() {
        List<String> texts = Stream.of("하다", "가")
                .map(text -> {
                    club.post("/texts", "{'mode': 'word', 'language': 'ko', 'text': '" + text + "'}");
                    return club.items("/texts?mode=word&limit=1000&q=" + Visit.encoded(text)).stream()
                            .filter(found -> found.get("text").asText().equals(text))
                            .findFirst()
                            .orElseThrow()
                            .get("id")
                            .toString();
                })
                .toList();
        game = Club.path(Club.view(club.post(
                "/games",
                "{'kind': 'typing', 'players': ['" + mina.name() + "'], 'options': {'texts': " + texts + "}}")));
        page = signedIn(mina, "ko");
        devTools = page.context().newCDPSession(page);
        visit(page, game);
        page.keyboard().press("Enter");
        expect(page.locator(".target")).hasText("하다");
    }

    void assertOnTheSecondLine() {
        expect(page.locator("#live .typed li")).hasText(new String[] {"하다"});
        expect(page.locator(".target")).hasText("가");
        expect(page.locator("#typed")).hasValue("");
        expect(page.locator("#typed")).isFocused();
        assertThat(club.get(game).ok().findValuesAsText("typed")).containsExactly("하다", "null");
    }

    void assertCleanlyTyped() {
        expect(button(page, "한 번 더")).isVisible();
        JsonNode sheet = club.get(game).ok().findValue("sheet");
        assertThat(Stream.of("correct", "errors", "erased")
                        .map(count -> sheet.get(count).asInt()))
                .containsExactly(6, 0, 0);
    }

    void compose(String... open) {
        for (String text : open) {
            JsonObject composition = text(text);
            composition.addProperty("selectionStart", text.length());
            composition.addProperty("selectionEnd", text.length());
            devTools.send("Input.imeSetComposition", composition);
        }
    }

    void commit(String text) {
        devTools.send("Input.insertText", text(text));
    }

    void keyDown(String key, int keyCode) {
        JsonObject event = new JsonObject();
        event.addProperty("type", "rawKeyDown");
        event.addProperty("key", key);
        event.addProperty("windowsVirtualKeyCode", keyCode);
        devTools.send("Input.dispatchKeyEvent", event);
    }

    private static JsonObject text(String text) {
        JsonObject parameters = new JsonObject();
        parameters.addProperty("text", text);
        return parameters;
    }
}
