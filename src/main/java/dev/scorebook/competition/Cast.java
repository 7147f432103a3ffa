package dev.scorebook.competition;

import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.store.Digests;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The players that one request names. A new name has a stand-in id while the request is rehearsed, and becomes a player only
 * once it is known to be good.
 */
final class Cast implements Function<Name, UUID> {
    private final Players players;
    private final Map<String, UUID> ids = new HashMap<>();
    private final Map<UUID, Name> newcomers = new LinkedHashMap<>();

    Cast(Players players) {
        this.players = players;
    }

    @Override
    public UUID apply(Name name) {
        return ids.computeIfAbsent(
                name.key(),
                key -> players.named(name).map(Player::id).orElseGet(() -> {
                    UUID standIn = Digests.id(key);
                    newcomers.put(standIn, name);
                    return standIn;
                }));
    }

    String nameOf(UUID player) {
        Name newcomer = newcomers.get(player);
        return newcomer != null
                ? newcomer.shown()
                : players.tags(List.of(player)).apply(player).name();
    }

    Map<UUID, Player.Tag> newcomers() {
        return newcomers.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        one -> new Player.Tag(one.getKey(), one.getValue().shown())));
    }

    /** From now on every name gives a stored player. Whether there were any new ones. */
    boolean enrol() {
        if (newcomers.isEmpty()) {
            return false;
        }
        players.enrol(List.copyOf(newcomers.values()));
        newcomers.values().forEach(name -> ids.remove(name.key()));
        newcomers.clear();
        return true;
    }
}
