package dev.scorebook.club.groups;

/** What has been played in a group. Only a read model knows that, and groups know no read model. */
public interface GroupGames {

    /** How many of its games are not void, of all that have been acknowledged. */
    long standing(Group group);
}
