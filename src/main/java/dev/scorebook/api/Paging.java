package dev.scorebook.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@code limit} and {@code cursor} of a list. A cursor is the sort key of the last item given out. */
public record Paging(@Nullable Integer limit, @Nullable String cursor) {
    public static final int MOST = 1000;
    public static final int MOST_BYTES = 2 << 20;
    private static final int USUAL = 50;

    /** Goes through all the pages of a list. */
    public static <T> void each(Function<Paging, Page<T>> list, Consumer<T> reader) {
        String cursor = null;
        do {
            Page<T> page = list.apply(new Paging(MOST, cursor));
            page.items().forEach(reader);
            cursor = page.next();
        } while (cursor != null);
    }

    public int size() {
        if (limit != null && (limit < 1 || limit > MOST)) {
            throw Refusal.badRequest(
                    "{2} must be from 1 to {0}, not {1}",
                    "{2}은(는) 1부터 {0}까지여야 합니다. 받은 값: {1}", MOST, limit, Wording.field("limit"));
        }
        return limit == null ? USUAL : limit;
    }

    /** The key that the cursor holds, if there is a cursor. */
    public <K> Optional<K> after(Function<String, K> parse) {
        try {
            return Optional.ofNullable(cursor)
                    .filter(text -> !text.isEmpty())
                    .map(text -> new String(Base64.getUrlDecoder().decode(text), UTF_8))
                    .map(parse);
        } catch (IllegalArgumentException | DateTimeException | IndexOutOfBoundsException e) {
            throw Refusal.badRequest("the cursor is not one that this list gave out", "이 목록에서 받은 cursor가 아닙니다")
                    .about("cursor");
        }
    }

    /** For a list whose key counts up from 1; 0 without a cursor. */
    public int afterNumber() {
        return after(key -> Math.max(0, Integer.parseInt(key))).orElse(0);
    }

    /** @param found the items after the cursor; one more than {@link #size} shows that there is a next page */
    public <T> Page<T> page(List<T> found, Function<T, Object> key) {
        return found.size() <= size() ? new Page<>(found, null) : withMore(found.subList(0, size()), key);
    }

    /** The same for items that can be large. The page ends early once it has a couple of megabytes. */
    public <T> Page<T> page(Iterable<T> found, Function<T, Object> key, ToIntFunction<T> bytes) {
        List<T> items = new ArrayList<>();
        long held = 0;
        for (T item : found) {
            if (items.size() == size() || held >= MOST_BYTES) {
                return withMore(items, key);
            }
            items.add(item);
            held += bytes.applyAsInt(item);
        }
        return new Page<>(items, null);
    }

    private static <T> Page<T> withMore(List<T> items, Function<T, Object> key) {
        return new Page<>(
                items,
                Base64.getUrlEncoder()
                        .withoutPadding()
                        .encodeToString(key.apply(items.get(items.size() - 1))
                                .toString()
                                .getBytes(UTF_8)));
    }

    /** A page of a list that is all in memory. */
    public <T> Page<T> slice(List<T> all) {
        return page(
                        IntStream.range(afterNumber(), all.size())
                                .limit(size() + 1L)
                                .boxed()
                                .toList(),
                        index -> index + 1)
                .map(all::get);
    }
}
