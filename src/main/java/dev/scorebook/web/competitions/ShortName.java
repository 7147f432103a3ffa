package dev.scorebook.web.competitions;

/** A name on one line of a drawing, where it cannot wrap. */
final class ShortName {
    private ShortName() {}

    /**
     * @param room in ems
     * @param byInitials whether its later words may become initials, before any is cut
     */
    static String of(String name, double room, boolean byInitials) {
        String[] words = name.split(" ", -1);
        for (int last = words.length - 1; byInitials && last > 0 && width(String.join(" ", words)) > room; last--) {
            // A number is what tells one team from another.
            words[last] = words[last].replaceAll("(\\p{L})\\p{L}{2,}", "$1.");
        }
        String shown = String.join(" ", words);
        if (width(shown) <= room) {
            return shown;
        }
        while (width(shown + "…") > room) {
            shown = shown.substring(0, shown.offsetByCodePoints(shown.length(), -1));
        }
        return shown + "…";
    }

    /** In ems, of bold type, and a little generous. */
    private static double width(String text) {
        return text.codePoints()
                .mapToDouble(letter -> letter >= 0x1100 || "MWmw@%".indexOf(letter) >= 0
                        ? 1
                        : " .,-'Iijlft".indexOf(letter) >= 0 ? 0.36 : Character.isLowerCase(letter) ? 0.59 : 0.72)
                .sum();
    }
}
