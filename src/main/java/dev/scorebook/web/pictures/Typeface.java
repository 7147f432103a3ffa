package dev.scorebook.web.pictures;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.List;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.springframework.core.io.ClassPathResource;

/** Turns text into outlines, from bundled fonts. Java's own text needs FreeType and fontconfig, which a server may lack. */
final class Typeface {
    private static final TrueTypeFont PRETENDARD = read("Pretendard-Bold.ttf");

    static final Typeface WORDS = new Typeface(List.of(PRETENDARD));
    static final Typeface FIGURES = new Typeface(List.of(read("BarlowCondensed_700Bold.ttf"), PRETENDARD));

    /** In ems, from the left end of the baseline. */
    record Line(Shape outline, double width) {}

    private final List<TrueTypeFont> fonts;

    private Typeface(List<TrueTypeFont> fonts) {
        this.fonts = fonts;
    }

    Line set(String text) {
        Path2D outline = new Path2D.Float();
        double width = 0;
        // A Mac writes Korean as separate letters, and the font has whole syllables.
        for (int letter :
                Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
            try {
                width += add(letter, outline, width);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new Line(outline, width);
    }

    /** Gives its width. What no font has is a box if it is a letter, and is left out if it is an emoji or the like. */
    private double add(int letter, Path2D outline, double at) throws IOException {
        for (TrueTypeFont font : fonts) {
            int glyph = font.getUnicodeCmapLookup().getGlyphId(letter);
            if (glyph != 0) {
                return add(font, glyph, outline, at);
            }
        }
        return Character.isLetterOrDigit(letter) ? add('□', outline, at) : 0;
    }

    /** One at a time, since a font is read through one position in its file. */
    private static synchronized double add(TrueTypeFont font, int glyph, Path2D outline, double at) throws IOException {
        double unit = 1.0 / font.getUnitsPerEm();
        GlyphData data = font.getGlyph().getGlyph(glyph);
        if (data != null) {
            outline.append(data.getPath().getPathIterator(new AffineTransform(unit, 0, 0, -unit, at, 0)), false);
        }
        return unit * font.getAdvanceWidth(glyph);
    }

    private static TrueTypeFont read(String name) {
        try (InputStream file =
                new ClassPathResource("fonts/" + name, Typeface.class.getClassLoader()).getInputStream()) {
            return new TTFParser().parse(new RandomAccessReadBuffer(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
