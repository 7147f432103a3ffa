package dev.scorebook.club.groups;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.AdvisoryLock;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Deletes a group that has no games but void ones. Its members stay players. */
@Component
record GroupRemoval(Groups groups, GroupGames games, JdbcClient jdbc, TransactionTemplate transaction) {

    void delete(String id) {
        Group group = groups.get(id);
        transaction.executeWithoutResult(status -> {
            if (!jdbc.sql("select pg_try_advisory_xact_lock" + AdvisoryLock.IMPORT.key())
                    .query(Boolean.class)
                    .single()) {
                throw Refusal.Code.TOO_MANY.because(
                        "an import is running, and may be adding games to this group; try again when it is done",
                        "가져오기가 진행 중이라 이 모임에 게임이 추가될 수 있습니다. 끝난 뒤에 다시 시도하세요");
            }
            long standing = games.standing(group);
            if (standing > 0) {
                throw Refusal.Code.CONFLICT.because(
                        "{0} has games that are not void ({1}), so it cannot be deleted",
                        "{0} 모임에는 무효가 아닌 게임이 {1}개 있어 삭제할 수 없습니다", Phrase.quote(group.name()), standing);
            }
            jdbc.sql(
                            "with gone as (delete from assignments where group_id = ? returning id) delete from assignment_games where assignment in (table gone)")
                    .param(group.id())
                    .update();
            jdbc.sql("delete from group_members where group_id = ?")
                    .param(group.id())
                    .update();
            jdbc.sql("delete from groups where id = ?").param(group.id()).update();
        });
    }
}
