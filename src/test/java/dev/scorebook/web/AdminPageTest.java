package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.BackupFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
            assertThat(BackupFile.check(admin.waitForDownload(
                                            () -> card.locator("button").click())
                                    .path())
                            .players())
                    .isEqualTo(2);
            admin.close();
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
