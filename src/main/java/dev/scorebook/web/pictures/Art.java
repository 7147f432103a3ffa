package dev.scorebook.web.pictures;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** The drawings beside a game's result. */
final class Art {
    private static final Color GREEN = new Color(0x1d9a6c);
    private static final Color SISAL = new Color(0xebe1c5);
    private static final int BEDS = 20;

    private Art() {}

    /** Whether there is one of that name. */
    static boolean draw(String name, Canvas canvas) {
        switch (name) {
            case "darts" -> dartboard(canvas);
            case "bowling" -> {
                pin(canvas, 910, 190, 1.15, Canvas.RAISED, Canvas.BOARD);
                pin(canvas, 1150, 190, 1.15, Canvas.RAISED, Canvas.BOARD);
                pin(canvas, 1030, 110, 1.53, Canvas.CHALK, Canvas.RED);
            }
            default -> {
                return false;
            }
        }
        canvas.place(0, 0, 1);
        return true;
    }

    private static void dartboard(Canvas canvas) {
        canvas.place(1126, 304, 1);
        canvas.fill(disc(279), Canvas.RAISED);
        canvas.fill(disc(275), Canvas.PANEL);
        beds(canvas, 239, Canvas.RED, GREEN);
        beds(canvas, 221, Canvas.PANEL, SISAL);
        beds(canvas, 152, Canvas.RED, GREEN);
        beds(canvas, 134, Canvas.PANEL, SISAL);
        canvas.fill(disc(25), GREEN);
        canvas.fill(disc(11), Canvas.RED);
    }

    private static void beds(Canvas canvas, double radius, Color even, Color odd) {
        for (int bed = 0; bed < BEDS; bed++) {
            canvas.fill(
                    new Arc2D.Double(disc(radius).getBounds2D(), 81 + 18 * bed, 18, Arc2D.PIE),
                    bed % 2 == 0 ? even : odd);
        }
    }

    private static Shape disc(double radius) {
        return new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
    }

    private static void pin(Canvas canvas, double x, double y, double scale, Color body, Color stripes) {
        Path2D half = new Path2D.Double();
        half.moveTo(0, 0);
        half.curveTo(16, 0, 25, 13, 25, 30);
        half.curveTo(25, 49, 17, 59, 17, 82);
        half.curveTo(17, 117, 47, 148, 47, 198);
        half.curveTo(47, 236, 33, 270, 23, 300);
        half.lineTo(0, 300);
        Area pin = new Area(half);
        pin.add(pin.createTransformedArea(AffineTransform.getScaleInstance(-1, 1)));
        Area neck = new Area(new Rectangle2D.Double(-30, 66, 60, 9));
        neck.add(new Area(new Rectangle2D.Double(-30, 84, 60, 9)));
        neck.intersect(pin);
        canvas.place(x, y, scale);
        canvas.fill(pin, body);
        canvas.fill(neck, stripes);
    }
}
