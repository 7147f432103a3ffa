package dev.scorebook.assignments;

import dev.scorebook.groups.Group;
import java.util.List;

/**
 * A class's table: a row a pupil, and a column an assignment.
 *
 * @param results for each assignment, in the order of the group's members
 */
public record Markbook(Group group, List<Assignment> assignments, List<List<Attempts.Result>> results) {
    public static Markbook of(Group group, Assignments assignments, Attempts attempts) {
        List<Assignment> all = assignments.of(group);
        return new Markbook(
                group,
                all,
                all.stream().map(one -> attempts.results(one, group.members())).toList());
    }

    public List<Attempts.Result> rowOf(int member) {
        return results.stream().map(column -> column.get(member)).toList();
    }
}
