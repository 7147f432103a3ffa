package dev.scorebook.files.imports.layout;

import dev.scorebook.api.Ids;
import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Text;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the seats of games in which nobody's moves can be scored without their opponents'. */
final class HeadToHead {
    private static final Pattern VERSUS = Pattern.compile("(?i) vs\\.? ");

    private HeadToHead() {}

    /** Rows that share a game's id, as an export's do, are its seats. Any other row is a game. */
    static List<Draft> games(List<Draft> rows, ImportOptions options) {
        Map<String, List<Draft>> games = new LinkedHashMap<>();
        for (Draft row : rows) {
            String game = Ids.parse(row.game()).isPresent() ? row.game() : "row " + games.size();
            games.computeIfAbsent(game, none -> new ArrayList<>()).add(row);
        }
        return games.values().stream()
                .map(seats -> seats.size() > 1 ? joined(seats, options) : inPairs(named(seats.get(0)), options))
                .toList();
    }

    static void requireSeatedOnce(@Nullable Name player, List<Name> opponents) {
        Set<String> keys = new HashSet<>(player == null ? Set.of() : Set.of(player.key()));
        for (Name name : opponents) {
            if (!keys.add(name.key())) {
                throw name.seatedTwice();
            }
        }
    }

    /** Two players' moves read as one player's seldom make a game, and the cause is then not in the moves. */
    static Refusal alone(Refusal refusal) {
        return refusal.code()
                .because(
                        "{0} (read as one player's game; name others in a column headed \"opponent\")",
                        "{0} (혼자 한 게임으로 읽었습니다. 다른 선수는 \"상대\" 열에 적으세요)", refusal.detail());
    }

    /** An export's names are whole, whatever they hold. */
    private static Draft named(Draft row) {
        List<String> names = List.of(VERSUS.split(row.player(), -1));
        return row.opponents().isEmpty() && row.game().isEmpty()
                ? row.seating(names.get(0), names.subList(1, names.size()), row.notation(), row.fault())
                : row;
    }

    /** In a game of two sides, "Tom & Ann" against "Bo & Cy" is four players, seated in turn. */
    private static Draft inPairs(Draft row, ImportOptions options) {
        String option = options.rules().sidesOption();
        if (row.opponents().size() != 1
                || !(options.gameOptions().containsKey(option) || row.notation().contains(option + "="))) {
            return row;
        }
        List<List<String>> sides = Stream.of(row.player(), row.opponents().get(0))
                .map(side -> Stream.of(side.split("[&/]", -1)).map(Text::trim).toList())
                .toList();
        if (sides.get(0).size() != sides.get(1).size()) {
            return row;
        }
        List<String> seated = IntStream.range(0, 2 * sides.get(0).size())
                .mapToObj(seat -> sides.get(seat % 2).get(seat / 2))
                .toList();
        return row.seating(seated.get(0), seated.subList(1, seated.size()), row.notation(), row.fault());
    }

    private static Draft joined(List<Draft> seats, ImportOptions options) {
        Draft first = seats.get(0);
        List<String> others = seats.stream().skip(1).map(Draft::player).toList();
        try {
            return first.seating(first.player(), others, inTurn(seats, options), null);
        } catch (Refusal refusal) {
            return first.seating(first.player(), others, "", refusal);
        }
    }

    private static String inTurn(List<Draft> seats, ImportOptions options) {
        Table table =
                WrittenGame.of(seats.get(0).notation(), seats.size(), options).table();
        List<Deque<String>> hands =
                seats.stream().map(seat -> hand(seat, options)).toList();
        List<String> words = Stream.of(seats.get(0).notation().split(" ", -1))
                .takeWhile(WrittenGame::isOption)
                .collect(Collectors.toCollection(ArrayList::new));
        Play play = table.begin(Instant.EPOCH);
        while (hands.stream().anyMatch(hand -> !hand.isEmpty())) {
            String word =
                    play.finished() ? null : hands.get(play.next().getAsInt()).poll();
            if (word == null) {
                throw Refusal.illegalMove(
                        "the rows of this game (lines {0}) do not fit together, turn by turn",
                        "이 게임의 줄({0})을 차례대로 맞출 수 없습니다",
                        seats.stream().map(seat -> String.valueOf(seat.line())).collect(Collectors.joining(", ")));
            }
            play = table.after(play, Call.of(word), Instant.EPOCH);
            words.add(word);
        }
        return String.join(" ", words);
    }

    private static Deque<String> hand(Draft seat, ImportOptions options) {
        if (seat.fault() != null) {
            throw seat.fault();
        }
        String moves = WrittenGame.of(seat.notation(), 1, options).moves();
        return new ArrayDeque<>(moves.isEmpty() ? List.of() : Notation.groups(Notation.plain(moves)));
    }
}
