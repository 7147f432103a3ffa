package dev.scorebook.web;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import dev.scorebook.Club;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PrintedCodeTest extends Browsing {
    private final Club club = Club.shared();

    @Test
    void aPupilSignsInByScanningThePrintedSlip() throws IOException, ReaderException {
        String pupil = Club.unique("학생").replace(" ", "-");
        String group = club.post("/groups", "{'name': '" + Club.unique("Class") + "'}")
                .ok()
                .get("id")
                .asText();
        Page teacher = signedIn(club.member("referee"), "en");
        visit(teacher, "/groups/" + group + "/roster");
        teacher.getByLabel("Names").fill(pupil);
        button(teacher, "Add them, and make sign-in codes").click();
        teacher.emulateMedia(
                new Page.EmulateMediaOptions().setMedia(Media.PRINT).setColorScheme(ColorScheme.DARK));

        Page phone = open(club, "en");
        phone.navigate(scan(teacher.locator(".slip").screenshot()));
        phone.getByLabel("Password").fill("my own password");
        button(phone, "Save and sign in").click();
        expect(phone.locator(".me")).hasText(pupil);
    }

    static String scan(byte[] picture) throws IOException, ReaderException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture));
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, image.getHeight(), pixels))))
                .getText();
    }
}
