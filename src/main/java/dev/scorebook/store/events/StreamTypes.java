package dev.scorebook.store.events;

import dev.scorebook.rules.Phrase;
import dev.scorebook.store.StoredEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;

/** The types of stream in this build, and the stored names of all their events. */
public final class StreamTypes {
    private static final List<StreamType<?>> ALL =
            ServiceLoader.load(StreamType.class, StreamType.class.getClassLoader()).stream()
                    .<StreamType<?>>map(ServiceLoader.Provider::get)
                    .toList();

    /** Collecting refuses a name that two types claim. */
    private static final Map<String, StreamType<?>> BY_EVENT = ALL.stream()
            .flatMap(type -> type.events().keySet().stream().map(name -> Map.<String, StreamType<?>>entry(name, type)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    public static final EventFormat FORMAT = new EventFormat(ALL.stream()
            .flatMap(type -> type.events().entrySet().stream())
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));

    private StreamTypes() {}

    public static List<StreamType<?>> all() {
        return ALL;
    }

    /** Empty only for an event that was changed behind the server's back. */
    public static Optional<StreamType<?>> of(StoredEvent event) {
        return Optional.ofNullable(BY_EVENT.get(event.type()));
    }

    /** What the event's stream is called. */
    public static Phrase nounOf(StoredEvent event) {
        return of(event).map(StreamType::noun).orElseGet(() -> Phrase.of("stream", "기록"));
    }
}
