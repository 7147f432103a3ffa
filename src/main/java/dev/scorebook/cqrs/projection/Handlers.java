package dev.scorebook.cqrs.projection;

import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.StreamType;
import dev.scorebook.store.events.StreamTypes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.axonframework.eventhandling.AnnotationEventHandlerAdapter;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolver;

/** One projection's {@code @EventHandler}s, and what they ask for. */
final class Handlers {
    private static final Set<Class<?>> EXTRAS = Set.of(Rows.class, Logged.class, StreamChange.class);

    private final Projection projection;
    private final AnnotationEventHandlerAdapter adapter;
    private final List<StreamType<?>> folded;
    private final Set<String> events;

    Handlers(Projection projection) {
        this.projection = projection;
        adapter = new AnnotationEventHandlerAdapter(
                projection,
                MultiParameterResolverFactory.ordered(
                        ClasspathParameterResolverFactory.forClass(projection.getClass()),
                        (handler, all, index) -> EXTRAS.contains(all[index].getType())
                                ? new Extra(all[index].getType().getName())
                                : null));
        folded = StreamTypes.all().stream()
                .filter(type -> adapter.canHandleType(type.stateType()))
                .toList();
        events = StreamTypes.all().stream()
                .flatMap(type -> type.events().entrySet().stream())
                .filter(event -> adapter.canHandleType(event.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    Projection projection() {
        return projection;
    }

    /** The types of stream whose state a handler takes. */
    List<StreamType<?>> folded() {
        return folded;
    }

    /** The names of the events that a handler takes. */
    Set<String> events() {
        return events;
    }

    /** A handler that fails leaves no rows behind. */
    void handle(Object payload, Object about, Rows rows) {
        Rows own = new Rows();
        try {
            adapter.handle(new GenericEventMessage<>(
                    payload, Map.of(Rows.class.getName(), own, about.getClass().getName(), about)));
        } catch (Exception e) {
            throw e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
        rows.addAll(own);
    }

    private record Extra(String key) implements ParameterResolver<Object> {
        @Override
        public Object resolveParameterValue(Message<?> message) {
            return Objects.requireNonNull(message.getMetaData().get(key), key);
        }

        @Override
        public boolean matches(Message<?> message) {
            return true;
        }
    }
}
