package dev.scorebook.club.groups;

import dev.scorebook.club.groups.PastedPeople.Person;
import dev.scorebook.club.groups.Questions.Choice;
import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns what a line says of someone into a person: by the rest of the list, by the club's players, or by asking. */
final class Doubts {
    /** Few bowlers average less, and few fixed handicaps are more. */
    static final int LOW_AVERAGE = 60;

    private static final int HIGH_HANDICAP = 100;

    /** What follows a whole Korean name, or a dash. A letter alone tells namesakes apart. */
    private static final Pattern NOTED =
            Pattern.compile("(?:(" + Cells.KOREAN_NAME + ")(?! ?\\(?[A-Z]\\)?$| [&\\d])[ (]|(.+?) - ).+");

    private enum Figure {
        HANDICAP,
        AVERAGE,
        NOTHING,
        NAME
    }

    private enum Namesake {
        ANOTHER,
        REPEATED,
        LISTED
    }

    private enum Loss {
        KEEP,
        REMOVE
    }

    private final boolean averaged;
    private final Questions questions;
    private final Predicate<Name> players;
    private final Map<String, Boolean> known = new HashMap<>();
    private final Map<String, Set<String>> numbered;
    private final Set<String> listed;
    private final Map<String, PastedPeople.Before> before = new HashMap<>();
    private final Set<String> pasted = new HashSet<>();

    /** @param all every mention in the list */
    Doubts(PastedPeople.Paste paste, List<Mention> all, Questions questions, Predicate<Name> players) {
        this.averaged = Boolean.TRUE.equals(paste.averaged());
        this.questions = questions;
        this.players = players;
        listed = paste.listedKeys();
        paste.roster().forEach(one -> before.put(one.key(), one));
        numbered = all.stream()
                .filter(one -> one.numberedName != null)
                .collect(Collectors.groupingBy(
                        one -> one.name, Collectors.mapping(one -> "" + one.numberedName, Collectors.toSet())));
    }

    boolean isPlayer(String name) {
        return known.computeIfAbsent(name, written -> players.test(Name.fresh(written)));
    }

    /** Empty for someone who is on the list already. */
    Optional<Person> person(Mention one, @Nullable String team) {
        settleGuest(one);
        settleFigures(one);
        settleNote(one);
        if (!settleNamesake(one)) {
            return Optional.empty();
        }
        settleLosses(one);
        return Optional.of(new Person(
                one.name,
                null,
                team,
                one.tag,
                averaged ? one.average : null,
                averaged ? one.handicap : null,
                one.guest,
                one.captain,
                isPlayer(one.name)));
    }

    private void settleGuest(Mention one) {
        String whole = one.guestsName;
        if (whole != null
                && (isPlayer(whole)
                        || questions.ask(
                                whole,
                                Phrase.of("Is Guest a surname?", "Guest가 성인가요?"),
                                List.of(
                                        new Choice<>(true, Phrase.plain(whole)),
                                        new Choice<>(false, Phrase.of("{0}, a guest", "게스트 {0}", one.name)))))) {
            one.name = whole;
            one.guest = false;
        }
    }

    private void settleNote(Mention one) {
        Matcher noted = NOTED.matcher(one.name);
        if (!one.quoted && noted.matches() && !isPlayer(one.name)) {
            String alone = noted.group(1) == null ? noted.group(2) : noted.group(1);
            Figure note = questions.ask(
                    one.name,
                    Phrase.of("Which is the name?", "어디까지가 이름인가요?"),
                    List.of(
                            new Choice<>(Figure.NOTHING, Phrase.plain(alone)),
                            new Choice<>(Figure.NAME, Phrase.plain(one.name))));
            one.name = note == Figure.NAME ? one.name : alone;
        }
    }

    private void settleFigures(Mention one) {
        String whole = one.numberedName;
        for (long figure : one.figures) {
            switch (meaning(one, figure, whole)) {
                case HANDICAP -> one.handicap = figure;
                case AVERAGE -> one.average = figure;
                case NAME -> one.name = "" + whole;
                case NOTHING -> {}
            }
            whole = null;
        }
    }

    /** @param whole the name, if the figure can be part of it */
    private Figure meaning(Mention one, long figure, @Nullable String whole) {
        boolean average = averaged && one.average == null && figure >= 0;
        boolean handicap = averaged && one.handicap == null && figure < HIGH_HANDICAP;
        if (whole != null && (isPlayer(whole) || (!averaged && !whole.startsWith(one.name + " ")))) {
            return Figure.NAME;
        }
        if (average && figure >= LOW_AVERAGE) {
            return Figure.AVERAGE;
        }
        if (whole != null && numbered.getOrDefault(one.name, Set.of()).size() > 1 && !Cells.isKoreanName(one.name)) {
            return Figure.NAME;
        }
        List<Choice<Figure>> choices = new ArrayList<>();
        if (handicap) {
            choices.add(new Choice<>(Figure.HANDICAP, Phrase.of("A handicap", "핸디")));
        }
        if (average) {
            choices.add(new Choice<>(Figure.AVERAGE, Phrase.of("An average", "에버")));
        }
        if (choices.isEmpty()) {
            choices.add(new Choice<>(Figure.NOTHING, Phrase.of("Leave it out", "숫자는 빼기")));
        }
        if (whole != null) {
            choices.add(new Choice<>(Figure.NAME, Phrase.of("Part of the name", "이름의 일부")));
        }
        return questions.ask(
                one.name + " " + figure,
                Phrase.of("What is the {1} after {0}?", "{0} 뒤의 {1}은(는) 무엇인가요?", one.name, figure),
                choices);
    }

    /** Whether they stay on the list. A name is a player, so a second person needs one of their own. */
    private boolean settleNamesake(Mention one) {
        String key = Name.fresh(one.name).key();
        if (pasted.contains(key) || listed.contains(key)) {
            String other = spare(one.name);
            Namesake answer = questions.ask(
                    one.name,
                    Phrase.of("{0} is on the list already. Who is this?", "{0}이(가) 이미 명단에 있습니다. 누구인가요?", one.name),
                    List.of(
                            new Choice<>(Namesake.ANOTHER, Phrase.of("Someone else: {0}", "다른 사람: {0}", other)),
                            new Choice<>(
                                    pasted.contains(key) ? Namesake.REPEATED : Namesake.LISTED,
                                    Phrase.of("The same person", "같은 사람"))));
            if (answer == Namesake.REPEATED) {
                return false;
            }
            one.name = answer == Namesake.ANOTHER ? other : one.name;
        }
        pasted.add(Name.fresh(one.name).key());
        return true;
    }

    /** With a letter, which no later list can take for a figure. */
    private String spare(String name) {
        for (int nth = 1; ; nth++) {
            String other = name + " " + String.valueOf((char) ('A' + nth % 26)).repeat(1 + nth / 26);
            String key = Name.fresh(other).key();
            if (!pasted.contains(key) && !listed.contains(key)) {
                return other;
            }
        }
    }

    /** Plain names pasted over a roster must not wipe out its averages unasked. */
    private void settleLosses(Mention one) {
        PastedPeople.Before was = before.get(Name.fresh(one.name).key());
        if (was == null) {
            return;
        }
        if (averaged && one.average == null && was.average() != null) {
            one.average = keeps(one, Phrase.of("average {0}", "에버 {0}", was.average())) ? was.average() : null;
        }
        if (averaged && one.handicap == null && was.handicap() != null) {
            one.handicap = keeps(one, Phrase.of("handicap {0}", "핸디 {0}", was.handicap())) ? was.handicap() : null;
        }
        one.guest = one.guest || (Boolean.TRUE.equals(was.guest()) && keeps(one, Phrase.of("guest", "게스트")));
        one.captain = one.captain || (Boolean.TRUE.equals(was.captain()) && keeps(one, Phrase.of("captain", "주장")));
    }

    private boolean keeps(Mention one, Phrase what) {
        return Loss.KEEP
                == questions.ask(
                        one.name + what.en(),
                        Phrase.of("The line no longer says “{0}”.", "“{0}” 표시가 빠졌습니다.", what),
                        List.of(
                                new Choice<>(Loss.KEEP, Phrase.of("Keep it", "그대로 두기")),
                                new Choice<>(Loss.REMOVE, Phrase.of("Remove it", "지우기"))));
    }
}
