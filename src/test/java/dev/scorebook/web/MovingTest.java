package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.FilePayload;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** A club moves to a new laptop, with no terminal. */
class MovingTest extends Browsing {
    private static final LocatorAssertions.ContainsTextOptions THROUGH_A_RESTART =
            new LocatorAssertions.ContainsTextOptions().setTimeout(180_000);

    @Test
    void theFirstRunPageRefusesEachWrongFileAndThenRestoresTheClubWithItsPasswords() throws IOException {
        byte[] backup;
        Club.Member secretary;
        GameView game;
        try (Club old = Club.shared().neighbour()) {
            secretary = old.member("admin");
            Page there = open(old, "en");
            signIn(there, old, secretary);
            there.close();
            game = old.play("bowling", "X 7", null, "민아");
            backup = Club.send(
                            old.request("/admin/backup")
                                    .header("Authorization", "Bearer " + old.token)
                                    .POST(HttpRequest.BodyPublishers.noBody()),
                            HttpResponse.BodyHandlers.ofByteArray())
                    .body();
        }
        try (Club laptop = Club.shared().neighbour()) {
            String link = laptop.server.firstRunLink().orElseThrow();
            assertThat(laptop.post("/admin/first-run", null).ok().get("url").asText())
                    .as("a second double-click leaves the first tab working")
                    .isEqualTo(link);
            Page page = open(laptop, "en");
            page.navigate(link);
            picture(page, "moving-welcome");
            link(page, "Restore a backup").click();

            restore(page, "동영상.mp4", new byte[8 << 20]);
            expect(page.locator(".alert")).containsText("\"동영상.mp4\" is not a Scorebook backup");
            picture(page, "moving-wrong-file");
            restore(page, "cut.backup", Arrays.copyOf(backup, backup.length - 9));
            expect(page.locator(".alert")).containsText("cut short or damaged");
            restore(page, "new.backup", changed(backup, text -> text.replaceFirst("\\d+", "99")));
            expect(page.locator(".alert")).containsText("newer Scorebook");
            restore(page, "forged.backup", changed(backup, text -> text.replace("\"pins\":7", "\"pins\":9")));
            expect(page.locator("#working")).isVisible();
            picture(page, "moving-working");
            expect(page.locator(".alert")).containsText("Nothing was restored", THROUGH_A_RESTART);
            expect(page.locator("[name=keepBroken]")).isVisible();
            picture(page, "moving-broken");

            restore(page, "우리 클럽 (1).backup", backup);
            expect(page.locator("h1")).containsText("Your club is back", THROUGH_A_RESTART);
            expect(page.locator("dd")).hasText(new String[] {"1", "3"});
            picture(page, "moving-done");
            link(page, "Sign in").click();
            page.getByLabel("Name").fill(secretary.name());
            page.getByLabel("Password").fill("correct horse");
            button(page, "Sign in").click();
            expect(page.locator(".me")).containsText(secretary.name());
            assertThat(page.url()).doesNotContain("/restores/");

            laptop.send(secretary.token(), "POST", Club.path(game) + "/moves", "{'notation': '2'}")
                    .ok();
            assertThat(laptop.folder.resolve("restore.upload")).doesNotExist();
            assertThat(send(laptop, secretary.token(), URI.create(link).getPath(), backup))
                    .isEqualTo(404);
            assertThat(send(laptop, secretary.token(), "/admin", backup)).isEqualTo(409);
            String invitation = laptop.send(secretary.token(), "POST", Club.player(game) + "/invitations", null)
                    .ok()
                    .get("url")
                    .asText();
            assertThat(send(laptop, secretary.token(), URI.create(invitation).getPath(), backup))
                    .isEqualTo(403);
            visit(page, "/admin/restore");
            expect(page.locator("main")).containsText(laptop.folder.path().toString());
            picture(page, "moving-in-use");
            page.close();
            expectFailedRequests();
        }
    }

    @Test
    void anAdminWhoChoseAPasswordFirstStillRestoresEvenTheFirstFormat() throws IOException {
        try (Club laptop = Club.shared().neighbour()) {
            assertThat(laptop.items("/games")).isEmpty();
            Page page = open(laptop, "ko");
            page.navigate(laptop.server.firstRunLink().orElseThrow());
            picture(page, "moving-welcome-ko");
            page.locator("[name=name]").fill("총무");
            page.getByLabel("비밀번호").fill("새 노트북의 비밀번호");
            button(page, "저장하고 로그인").click();
            link(page, "백업 복원").click();
            expect(page.locator("form .confirm")).isVisible();
            picture(page, "moving-late-ko");

            restore(page, "club.backup", Files.readAllBytes(Path.of("src/test/resources/releases/0.1.0/club.backup")));
            expect(page.locator("h1")).containsText("복원을 마쳤습니다", THROUGH_A_RESTART);
            picture(page, "moving-done-ko");
            String token = laptop.folder.read("admin.token").orElseThrow();
            assertThat(laptop.send(token, "GET", "/games", null).ok().get("items"))
                    .isNotEmpty();
            page.close();
            ignoreFailedRequests();
        }
    }

    private static void restore(Page page, String name, byte[] file) {
        page.locator("[type=file]").setInputFiles(new FilePayload(name, "application/octet-stream", file));
        page.locator("main button.primary").click();
    }

    private static int send(Club club, String token, String from, byte[] file) {
        return Club.send(
                        club.request("~" + from + "/restore")
                                .header("Authorization", "Bearer " + token)
                                .POST(HttpRequest.BodyPublishers.ofByteArray(file)),
                        HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static byte[] changed(byte[] backup, UnaryOperator<String> change) throws IOException {
        String text = new String(new GZIPInputStream(new ByteArrayInputStream(backup)).readAllBytes(), UTF_8);
        assertThat(change.apply(text)).isNotEqualTo(text);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(change.apply(text).getBytes(UTF_8));
        }
        return packed.toByteArray();
    }
}
