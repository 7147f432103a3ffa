package dev.scorebook.web.pictures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The board that every picture is drawn on, in the size that chats give a link's preview. */
final class Canvas {
    static final int WIDTH = 1200;
    static final int HEIGHT = 630;
    static final int MARGIN = 56;

    /** The room under a heading. */
    static final Rectangle2D BODY = new Rectangle2D.Double(MARGIN, 136, WIDTH - 2 * MARGIN, 462);

    static final Color BOARD = new Color(0x0c2a24);
    static final Color PANEL = new Color(0x061814);
    static final Color RAISED = new Color(0x1a3d35);
    static final Color CHALK = new Color(0xfbf8ec);
    static final Color MUTED = new Color(0xa9c6bb);
    static final Color LAMP = new Color(0xffd23f);
    static final Color INK = new Color(0x14200f);
    static final Color RED = new Color(0xd42f22);

    /** The middle of a capital, in ems above the baseline. */
    private static final double MIDDLE = 0.355;

    private static final double SMALLEST = 0.6;

    record Type(Typeface face, double size, Color colour) {
        static Type words(double size, Color colour) {
            return new Type(Typeface.WORDS, size, colour);
        }

        static Type figures(double size, Color colour) {
            return new Type(Typeface.FIGURES, size, colour);
        }

        double widthOf(String text) {
            return face.set(text).width() * size;
        }
    }

    private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D pen = image.createGraphics();

    Canvas() {
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        fill(new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), BOARD);
        fill(new Rectangle2D.Double(0, HEIGHT - 18, WIDTH, 18), RED);
        fill(new Rectangle2D.Double(0, HEIGHT - 12, WIDTH, 6), CHALK);
    }

    void heading(String label, String title) {
        left(label.toUpperCase(Locale.ROOT), Type.figures(28, MUTED), MARGIN, 44, BODY.getWidth() - 200);
        left(title, Type.words(48, CHALK), MARGIN, 94, BODY.getWidth());
        brand(BODY.getMaxX(), 44);
    }

    void brand(double right, double middle) {
        double left = right - right("Scorebook", Type.words(24, CHALK), right, middle);
        panel(left - 32, middle - 11, 22, 22, LAMP);
    }

    void fill(Shape shape, Color colour) {
        pen.setColor(colour);
        pen.fill(shape);
    }

    void stroke(Shape shape, Color colour) {
        fill(new BasicStroke(2).createStrokedShape(shape), colour);
    }

    void panel(double x, double y, double width, double height, Color colour) {
        double round = Math.min(32, height / 3);
        fill(new RoundRectangle2D.Double(x, y, width, height, round, round), colour);
    }

    /** Text that is too long for its room is set smaller, and only then cut short. */
    void left(String text, Type type, double x, double middle, double room) {
        double size = type.size() * Math.max(SMALLEST, Math.min(1, room / type.widthOf(text)));
        Typeface.Line line = type.face().set(text);
        for (int letters = text.codePointCount(0, text.length()) - 1;
                letters > 0 && line.width() * size > room + 1;
                letters--) {
            line = type.face()
                    .set(text.substring(0, text.offsetByCodePoints(0, letters)).stripTrailing() + "…");
        }
        write(line, size, type.colour(), x, middle);
    }

    /** Gives the width that it took. */
    double right(String text, Type type, double x, double middle) {
        Typeface.Line line = type.face().set(text);
        double width = line.width() * type.size();
        write(line, type.size(), type.colour(), x - width, middle);
        return width;
    }

    private void write(Typeface.Line line, double size, Color colour, double x, double middle) {
        fill(
                new AffineTransform(size, 0, 0, size, x, middle + MIDDLE * size).createTransformedShape(line.outline()),
                colour);
    }

    /** Moves and scales all that is drawn from now on. */
    void place(double x, double y, double scale) {
        pen.setTransform(new AffineTransform(scale, 0, 0, scale, x, y));
    }

    byte[] png() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
