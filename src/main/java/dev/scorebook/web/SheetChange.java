package dev.scorebook.web;

import gg.jte.Content;
import java.util.List;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** The HTML of a sheet before and after a ruling, with the boxes that differ marked, and without the legs that do not. */
public record SheetChange(String before, String after) {
    private static final String PARTS = ".frames, .visits";
    private static final String BOXES = ".balls, tbody td:not(.left)";

    static Optional<SheetChange> of(Content before, Content after) {
        Element was = parsed(before);
        Element now = parsed(after);
        if (was.html().equals(now.html())) {
            return Optional.empty();
        }
        List<Element> old = was.select(PARTS);
        List<Element> fresh = now.select(PARTS);
        // From the end, since the latest leg is drawn first and a ruling can add one.
        for (int back = 1; back <= Math.min(old.size(), fresh.size()); back++) {
            compare(old.get(old.size() - back), fresh.get(fresh.size() - back));
        }
        return Optional.of(new SheetChange(was.html(), now.html()));
    }

    private static Element parsed(Content sheet) {
        var page = Jsoup.parseBodyFragment(Html.text(sheet));
        page.outputSettings().prettyPrint(false);
        return page.body();
    }

    private static void compare(Element was, Element now) {
        if (was.hasClass("visits") && was.text().equals(now.text())) {
            was.parents().get(0).remove();
            now.parents().get(0).remove();
            return;
        }
        mark(was.select(BOXES), now.select(BOXES), "was");
        mark(now.select(BOXES), was.select(BOXES), "now");
    }

    private static void mark(List<Element> boxes, List<Element> others, String look) {
        for (int at = 0; at < boxes.size(); at++) {
            Element box = boxes.get(at);
            if (!box.text().equals(at < others.size() ? others.get(at).text() : "")) {
                (box.hasClass("balls") ? box.parents().get(0) : box).addClass(look);
            }
        }
    }
}
