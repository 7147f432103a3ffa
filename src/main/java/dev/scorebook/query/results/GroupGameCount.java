package dev.scorebook.query.results;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.GroupGames;
import dev.scorebook.cqrs.projection.Freshness;
import org.springframework.stereotype.Component;

@Component
record GroupGameCount(ResultTables tables) implements GroupGames {

    @Override
    public long standing(Group group) {
        Where where =
                tables.where(GameFilter.all(Freshness.fresh()).withEveryGame().inGroup(group));
        return tables.jdbc()
                .sql("select count(*) from " + ResultTables.GAMES + " r where r.status <> 'void' and " + where.sql())
                .params(where.values())
                .query(Long.class)
                .single();
    }
}
