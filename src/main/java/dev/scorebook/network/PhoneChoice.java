package dev.scorebook.network;

import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The switch, and the adapter that the admin picked. It is about this machine, so it is in no database and no backup.
 *
 * @param port where the server last listened, for a link that a command makes while it is stopped
 * @param label null, like the number, to take the likeliest adapter
 */
record PhoneChoice(
        boolean on,
        int port,
        @Nullable String label,
        @Nullable String number) {
    private static final String FILE = "phones.json";
    private static final PhoneChoice OFF = new PhoneChoice(false, 0, null, null);

    static PhoneChoice in(DataFolder folder) {
        try {
            return folder.read(FILE)
                    .map(json -> Json.read(json, PhoneChoice.class))
                    .orElse(OFF);
        } catch (RuntimeException damaged) {
            LoggerFactory.getLogger(PhoneChoice.class)
                    .warn(
                            "{} cannot be read, so phones are kept out until an admin lets them join",
                            folder.resolve(FILE));
            return OFF;
        }
    }

    void saveIn(DataFolder folder) {
        folder.write(FILE, Json.write(this));
    }

    /** A pick follows its adapter to a new address, but never onto the open internet. */
    Optional<Adapter> pickedAmong(List<Adapter> adapters) {
        List<Adapter> named =
                adapters.stream().filter(one -> one.label().equals(label)).toList();
        return named.stream()
                .filter(one -> one.number().equals(number))
                .findFirst()
                .or(() -> named.stream()
                        .filter(one -> one.kind() != Adapter.Kind.PUBLIC)
                        .findFirst());
    }
}
