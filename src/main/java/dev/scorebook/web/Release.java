package dev.scorebook.web;

import dev.scorebook.store.Digests;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.stereotype.Component;

/** This build's assets, with an id that changes whenever one of them does. */
@Component
final class Release {
    /** Only pads load it, and they have the service worker keep it. */
    private static final String RULES = "engine.js";

    private static final List<String> ON_EVERY_PAGE =
            List.of("styles.css", "fonts/pretendard.css", "icon.svg", "htmx.min.js");

    private final String id;
    private final List<String> assets;

    Release(ResourcePatternResolver resources) throws IOException {
        Map<String, Long> sums = new TreeMap<>();
        for (Resource asset : resources.getResources("classpath*:assets/**/*.*")) {
            // A checksum is enough to notice a change, and hashing the fonts took a twentieth of a start.
            CRC32 sum = new CRC32();
            sum.update(asset.getContentAsByteArray());
            sums.put(String.valueOf(asset.getFilename()), sum.getValue());
        }
        id = Digests.hex(sums.toString() + Assets.FOLDERS).substring(0, 16);
        Stream<String> scripts = sums.keySet().stream().filter(name -> name.endsWith(".js") && !name.equals(RULES));
        assets = Stream.concat(scripts, ON_EVERY_PAGE.stream())
                .map(name -> folder() + name)
                .toList();
    }

    String id() {
        return id;
    }

    /** Where the assets are. Nothing under it ever changes, and they name one another by relative addresses. */
    String folder() {
        return "/assets/" + id + "/";
    }

    /** What the service worker keeps from the start. */
    List<String> assets() {
        return assets;
    }
}
