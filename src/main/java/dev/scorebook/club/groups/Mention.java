package dev.scorebook.club.groups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A name, and what is written around it: {@code 게스트 김영희 +12}, {@code Ann (C) avg 180}. */
final class Mention {
    /** Room for the longest name and its marks. The patterns are never tried on more. */
    private static final int LONGEST = 200;

    private static final String APART = "(?:^|(?<=[ ,/:]))";
    private static final String NUMBER = "(?<number>(?:\\+ ?|-)?\\d{1,3})(?:\\.\\d+)?(?:점|핀)?";
    private static final String LABEL = "(?:(?<handicap>핸디캡?|(?<!\\p{L})(?:handicap|hdcp|hcp|hc|(?-i:H)(?! )))"
            + "|에버리지|애버리지|에버|애버|(?<!\\p{L})(?:평균|average|avg|ave))";
    private static final String MARK = "(?:(?<guest>guest|게스트)|captain|capt\\.?|주장|팀장|조장|캡틴)";

    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")++)\"(.*)");
    private static final Pattern LABEL_FIRST = last(LABEL + " ?[:=.]? ?" + NUMBER);
    private static final Pattern LABEL_LAST = last(APART + NUMBER + " ?" + LABEL);
    private static final Pattern SIGNED = last("(?:" + APART + "|(?=\\+))(?=[+-])" + NUMBER);
    private static final Pattern BARE = last("(?:" + APART + "|(?<=\\p{IsHangul})(?=[12]\\d\\d$|-))" + NUMBER);
    private static final Pattern BRACKETS = last("[(\\[]([^()\\[\\]]*)[)\\]]");
    private static final Pattern MARK_AFTER = last("(?:" + APART + MARK + "|[©ⓒⒸ★☆*])");
    private static final Pattern SEPARATOR = last("(?:[ ,/:]|(?<= )-)");
    private static final Pattern MARK_BEFORE =
            Pattern.compile("(?i)^(?:[(\\[]?" + MARK + "(?:[)\\]] ?|[ :-]+)|[©ⓒⒸ★☆] ?)(?=\\p{L})");
    private static final Pattern AFTER_A_KOREAN_NAME = Pattern.compile("(" + Cells.KOREAN_NAME + ")(?: ?님| ([남여]))");
    private static final Pattern NAMELESS_GUEST = Pattern.compile("(?i)(guest|게스트) ?(\\d{1,2}|[a-z])");
    private static final Pattern TAG = Pattern.compile("(?i)[남여][자성]?|[a-z0-9]{1,2}[조부]|\\p{IsHangul}{2,3}부|[mfw]"
            + "|(wo)?m[ae]n|(fe)?male|lad(y|ies)|(sen|jun)iors?|시니어|주니어");

    /** Empty for a cell that has only marks and figures. */
    String name;

    @Nullable
    Long average;

    @Nullable
    Long handicap;

    @Nullable
    String tag;

    boolean quoted;
    boolean guest;
    boolean captain;

    /** Those with no sign and no label, in order. */
    final List<Long> figures = new ArrayList<>();

    /** The name, if the first of the figures is part of it: {@code Pupil 12}. */
    @Nullable
    String numberedName;

    /** The name, if Guest is a surname. */
    @Nullable
    String guestsName;

    private Mention(String name) {
        this.name = name;
    }

    /** A name in double quotes is taken as it stands. */
    static Mention of(String cell) {
        Mention read = new Mention(cell);
        if (cell.length() > LONGEST) {
            return read;
        }
        Matcher quoted = QUOTED.matcher(cell);
        if (quoted.matches()) {
            Mention rest = of(quoted.group(2));
            if (rest.name.isEmpty()) {
                rest.name = quoted.group(1).replace("\"\"", "\"");
                rest.quoted = true;
                return rest;
            }
        }
        Matcher before = MARK_BEFORE.matcher(cell);
        if (before.find() && !NAMELESS_GUEST.matcher(cell).matches()) {
            Mention rest = of(cell.substring(before.end()));
            rest.mark(before);
            return rest;
        }
        for (boolean more = true; more; ) {
            more = read.takeLast();
        }
        Matcher korean = AFTER_A_KOREAN_NAME.matcher(read.name);
        if (korean.matches()) {
            read.name = korean.group(1);
            read.tag = korean.group(2) == null ? read.tag : korean.group(2);
        }
        return read;
    }

    /** In a spreadsheet's column of names, a number with no sign or label is part of the name. */
    static Mention inAColumn(String cell) {
        Mention read = of(cell);
        read.keepNumber();
        return read.name.isEmpty() && cell.matches("\\d+") ? new Mention(cell) : read;
    }

    private void keepNumber() {
        if (numberedName != null) {
            name = numberedName;
            numberedName = null;
            figures.remove(0);
        }
    }

    static boolean isTag(String word) {
        return TAG.matcher(word).matches();
    }

    /** What a later cell says of the same person. */
    void add(Mention more) {
        // Nobody has two averages, so the one in a cell of its own is it.
        if (startsHigh() && more.startsHigh()) {
            keepNumber();
        }
        take(more);
        figures.addAll(more.figures);
    }

    private boolean startsHigh() {
        return !figures.isEmpty() && figures.get(0) >= Doubts.LOW_AVERAGE;
    }

    boolean hasFigures() {
        return average != null || handicap != null || (!figures.isEmpty() && numberedName == null);
    }

    /** Whether it says no more than a name. */
    boolean isPlain() {
        return average == null && handicap == null && !guest && !captain && figures.isEmpty();
    }

    private boolean takeLast() {
        if (NAMELESS_GUEST.matcher(name).matches()) {
            guest = true;
            return false;
        }
        Matcher found = SEPARATOR.matcher(name);
        if (found.find()) {
            name = name.substring(0, found.start());
            return true;
        }
        if (finds(found, LABEL_FIRST) || finds(found, LABEL_LAST)) {
            if (found.group("handicap") != null) {
                handicap = number(found);
            } else {
                average = number(found);
            }
        } else if (finds(found, SIGNED)) {
            handicap = number(found);
        } else if (finds(found, BARE)) {
            if (found.start() > 1 && name.substring(0, found.start()).endsWith(". ")) {
                return false;
            }
            figures.add(0, number(found));
            numberedName = name.matches(".*[^ ,/:-][ -]?\\d+") && found.start() > 0 ? name : null;
        } else if (finds(found, MARK_AFTER)) {
            guestsName = name.matches(".*[\\p{IsLatin}.] Guest") ? name : guestsName;
            mark(found);
        } else if (!finds(found, BRACKETS) || !takeBrackets(found.group(1).strip())) {
            return false;
        }
        name = name.substring(0, found.start());
        return true;
    }

    /** Any others are part of the name, as they often tell namesakes apart. */
    private boolean takeBrackets(String inside) {
        Mention said = of(inside);
        if (inside.matches("(?i)[cg]|게")) {
            said.captain = inside.equalsIgnoreCase("c");
            said.guest = !said.captain;
        } else if (isTag(said.name)) {
            said.tag = said.name;
        } else if (!said.name.isEmpty() || inside.matches("\\d")) {
            return false;
        }
        take(said);
        figures.addAll(0, said.figures);
        return true;
    }

    private void take(Mention more) {
        average = more.average == null ? average : more.average;
        handicap = more.handicap == null ? handicap : more.handicap;
        tag = more.tag == null ? tag : more.tag;
        guest |= more.guest;
        captain |= more.captain;
    }

    private void mark(Matcher found) {
        guest |= found.group("guest") != null;
        captain |= found.group("guest") == null;
    }

    private static boolean finds(Matcher in, Pattern pattern) {
        return in.usePattern(pattern).reset().find();
    }

    private static Long number(Matcher found) {
        return Long.valueOf(found.group("number").replace(" ", ""));
    }

    private static Pattern last(String pattern) {
        return Pattern.compile("(?i)" + pattern + "$");
    }
}
