package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Map;

/** For the benchmark: a pad in Chromium with a quarter of the processor, 300 ms from its server. */
public final class SlowPhone extends Browsing {
    /** In milliseconds. */
    public record Times(List<Double> taps, double roundTrip) {}

    /** From when the browser got the tap until the new sheet is laid out. The wait for the screen's next frame is not in it. */
    private static final String TIME_TAPS = """
            window.taps = [];
            let before;
            addEventListener("click", () => { before = document.querySelector("#live .sheet").firstElementChild; }, true);
            addEventListener("click", (tap) => {
              document.body.getBoundingClientRect();
              if (!before.isConnected) taps.push(performance.now() - tap.timeStamp + 1e-6);
            });""";

    private static final String TIME_A_ROUND_TRIP = """
            async () => {
              const start = performance.now();
              await (await fetch("/api/v1/health")).text();
              return performance.now() - start + 1e-6;
            }""";

    private final Club club = Club.shared();

    /** Two players' game, tapped in on these keys, and checked against what is then stored. */
    public Times tap(String kind, Map<String, Object> options, String panel, List<String> keys) {
        launch();
        Club.Member mina = club.member("player");
        GameView game = club.play(kind, options, null, null, List.of(mina.name(), Club.unique("Joon")));
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.locator("[name=panel][value=" + panel + "]").check();
        CDPSession tools = page.context().newCDPSession(page);
        send(tools, "Emulation.setCPUThrottlingRate", "{rate: 4}");
        send(tools, "Network.enable", "{}");
        send(
                tools,
                "Network.emulateNetworkConditions",
                "{offline: false, latency: 300, downloadThroughput: -1, uploadThroughput: -1}");
        page.evaluate("() => {" + TIME_TAPS + "}");
        for (String key : keys) {
            page.locator("[data-panel=" + panel + "] " + key).click();
            expect(page.locator(".saved:not(.not-yet)")).isVisible();
        }
        Times times = new Times(
                ((List<?>) page.evaluate("taps"))
                        .stream().map(Double.class::cast).toList(),
                (Double) page.evaluate(TIME_A_ROUND_TRIP));
        assertThat(times.taps()).hasSameSizeAs(keys);
        assertThat(stored(game)).hasSameSizeAs(keys);
        closeAndCheckTheConsoles();
        return times;
    }

    private static void send(CDPSession tools, String method, String parameters) {
        tools.send(method, JsonParser.parseString(parameters).getAsJsonObject());
    }
}
