package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.BackupFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.FileSystemUtils;

class AdminPageTest extends Browsing {
    @ParameterizedTest
    @CsvSource({"en, a file is where a folder should be, Try again now", "ko, 폴더가 있어야 할 자리에 파일이 있습니다, 지금 다시 시도"})
    void anAdminSeesWhyABackupFailedTriesAgainAndDownloadsIt(String language, String cause, String again)
            throws IOException {
        try (Club club = Club.shared().neighbour()) {
            Path folder = club.folder.resolve("backups");
            FileSystemUtils.deleteRecursively(folder);
            Files.createFile(folder);
            Page admin = open(club, language);
            signIn(admin, club, club.member("admin"));
            club.server.part(AutomaticBackups.class).look();

            visit(admin, "/admin");
            Locator card = admin.locator("#automatic-backups");
            expect(card).containsText(cause);
            picture(admin, "admin-backup-failed-" + language);
            assertThat(admin.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo(true);

            Files.delete(folder);
            button(admin, again).click();
            expect(card).containsText(" MB");
            expect(card).not().containsText(cause);
            picture(admin, "admin-backups-" + language);
            card.locator("summary").click();
            assertThat(BackupFile.check(admin.waitForDownload(
                                            () -> card.locator("button").click())
                                    .path())
                            .players())
                    .isEqualTo(2);
            admin.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"en, Use this folder, Stop it, Scorebook has stopped", "ko, 이 폴더 쓰기, 끄기, Scorebook을 껐습니다"})
    void aSecretaryNamesAStickAndStopsWithTheEveningOnIt(
            String language, String use, String stop, String stopped, @TempDir Path scratch) throws Exception {
        Path stick = Files.createDirectory(scratch.resolve("내 USB"));
        try (Club club = Club.shared().neighbour()) {
            Page admin = open(new Browser.NewContextOptions()
                    .setBaseURL(club.server.url())
                    .setLocale(language)
                    .setViewportSize(360, 640));
            signIn(admin, club, club.member("admin"));
            visit(admin, "/admin");
            picture(admin, "admin-new-" + language);
            Locator card = admin.locator("#second-folder");
            card.locator("[name=path]").fill(stick + "x");
            button(admin, use).click();
            expect(card.locator(".alert").first()).containsText(stick + "x");
            card.locator("[name=path]").fill('"' + stick.toString() + "\" ");
            button(admin, use).click();
            expect(card.locator(".good")).isVisible();
            picture(admin, "admin-second-" + language);

            Path pulled = Files.move(stick, scratch.resolve("pulled"));
            visit(admin, "/admin");
            expect(card.locator(".alert").first()).containsText(stick.toString());
            picture(admin, "admin-second-gone-" + language);
            visit(admin, "/admin/stop");
            expect(admin.locator("form .confirm")).containsText(stick.toString());
            Files.move(pulled, stick);
            visit(admin, "/admin");
            club.play("darts", "1S2D*3T", null, "Mina");
            assertThat(club.post("/admin/stop?sure=true", null, Club.away()).problem())
                    .startsWith("403");

            admin.evaluate("navigator.serviceWorker.ready.then(() => null)");
            admin.locator("[href='/admin/stop']").click();
            expect(button(admin, stop)).isVisible();
            picture(admin, "stop-" + language);
            button(admin, stop).click();
            expect(admin.locator("#stopped h1")).isVisible();
            expect(admin.locator("#stopped h1")).hasText(stopped);
            picture(admin, "stopped-" + language);
            club.server.await();
            for (Path folder : List.of(stick, club.folder.resolve("backups"))) {
                try (Stream<Path> files = Files.list(folder)) {
                    assertThat(files.filter(file -> file.toString().endsWith(".backup")))
                            .anyMatch(file -> BackupFile.check(file).events() > 0);
                }
            }

            admin.reload();
            expect(admin.locator("main")).containsText(language.equals("en") ? "double-click" : "더블클릭");
            admin.close();
            expectFailedRequests();
        }
    }

    @Test
    void thePageSaysThatABackupWasMadeHoweverLateItComes() {
        try (Club club = Club.shared().neighbour()) {
            Page admin = open(club, "en");
            signIn(admin, club, club.member("admin"));
            visit(admin, "/admin");
            expect(admin.locator("#last-backup")).containsText("None has been downloaded");
            assertThat(club.post("/admin/backup", null).status()).isEqualTo(200);
            expect(admin.locator("#last-backup")).containsText("The last one was made");
            admin.close();
        }
    }
}
