package dev.scorebook.game;

import dev.scorebook.rules.Rules;
import java.util.List;
import java.util.UUID;

/** The tallies of a player's finished games, oldest first. A read model has them, and games know none. */
public interface PastTallies {
    <T> List<T> of(UUID player, Rules rules, Class<T> type);
}
