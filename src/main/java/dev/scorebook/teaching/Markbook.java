package dev.scorebook.teaching;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Role;
import java.util.List;

/**
 * As much of a class's table as one reader may see: a row a pupil, and a column an assignment.
 *
 * @param results for each assignment, in the order of the pupils
 */
public record Markbook(
        Group group, List<Player.Tag> pupils, List<Assignment> assignments, List<List<Attempts.Result>> results) {
    public static Markbook of(Group group, Caller reader, Assignments assignments, Attempts attempts) {
        List<Player.Tag> pupils = pupilsShownTo(reader, group);
        List<Assignment> all = assignments.of(group);
        return new Markbook(
                group,
                pupils,
                all,
                all.stream().map(one -> attempts.results(one, pupils)).toList());
    }

    /** A referee sees everyone's marks, and a pupil only their own. */
    static List<Player.Tag> pupilsShownTo(Caller reader, Group group) {
        return group.members().stream()
                .filter(pupil ->
                        reader.role().atLeast(Role.REFEREE) || reader.seats().contains(pupil.id()))
                .toList();
    }

    public List<Attempts.Result> rowOf(int pupil) {
        return results.stream().map(column -> column.get(pupil)).toList();
    }
}
