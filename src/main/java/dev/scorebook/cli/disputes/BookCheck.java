package dev.scorebook.cli.disputes;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.cli.Client;
import dev.scorebook.query.feed.FeedEvent;
import dev.scorebook.query.feed.MerkleTree;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds the book to an earlier checkpoint. The tree is built here from the events' content, so nothing that the server has
 * stored about them is believed.
 *
 * @param root all of it, or the start that a sheet has
 */
record BookCheck(long size, String root) {
    private static final Pattern PRINTED = Pattern.compile("(\\d{1,18}):([0-9a-f]{16,64})");

    static BookCheck printed(String text) {
        Matcher parts = PRINTED.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw Refusal.badRequest(
                    "--printed takes what the foot of a sheet has, such as 1200:9f86d081884c7d65, not {0}",
                    "--printed에는 1200:9f86d081884c7d65처럼 인쇄물 아래에 적힌 값을 적습니다. 받은 값: {0}", Phrase.quote(text));
        }
        return new BookCheck(Long.parseLong(parts.group(1)), parts.group(2));
    }

    /** Empty if the book still begins with those events. */
    Optional<Phrase> fault(Client client) {
        MerkleTree tree = new MerkleTree();
        for (String cursor = ""; cursor != null && tree.size() < size; ) {
            Page<FeedEvent> page =
                    client.page("/events", FeedEvent.class, (int) Math.min(Paging.MOST, size - tree.size()), cursor);
            page.items().forEach(event -> tree.add(HexFormat.of().parseHex(event.computeHash())));
            cursor = page.next();
        }
        if (tree.size() < size) {
            return Optional.of(Phrase.of(
                    "it covers {0} events, and the book now has only {1}",
                    "이벤트가 {0}개였는데 지금은 {1}개뿐입니다", size, tree.size()));
        }
        return tree.root().startsWith(root)
                ? Optional.empty()
                : Optional.of(Phrase.of(
                        "the book's first {0} events are not the ones that it covers: some were removed, changed or written again",
                        "처음 {0}개 이벤트가 그때와 다릅니다. 일부가 지워졌거나 바뀌었거나 다시 쓰였습니다", size));
    }
}
