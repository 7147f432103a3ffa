package dev.scorebook.web.clubs;

import dev.scorebook.club.groups.Group;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.rules.Rules;
import java.util.List;

/**
 * What heads each of a group's pages.
 *
 * @param kinds those that it can be switched to
 */
public record GroupHead(Group group, List<String> kinds, Rules rules) {
    public String path() {
        return "/groups/" + group.id();
    }

    /** One of its pages, or one of its exports, for this kind. */
    public String at(String page) {
        return path() + page + "?kind=" + rules.kind();
    }

    public boolean hasSeason() {
        return Ledgers.keeps(rules);
    }

    public String newMeet() {
        return "/new/competition?format=meet&group=" + group.id() + "&kind=" + rules.kind();
    }
}
