package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scorebook.store.Digests;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.stereotype.Component;

/** This build's scripts and styles, with an id that changes whenever one of them does. */
@Component
final class Release {
    /** Only pads load it, and they have the service worker keep it. */
    private static final String RULES = "/assets/engine.js";

    private static final List<String> LIBRARIES = List.of("/assets/lib/htmx.esm.js", "/assets/lib/uPlot.min.css");

    private final String id;
    private final List<String> assets;

    Release(ResourcePatternResolver resources) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (String ending : List.of("js", "css", "svg")) {
            for (Resource asset : resources.getResources("classpath*:assets/*." + ending)) {
                digests.put("/assets/" + asset.getFilename(), Digests.hex(asset.getContentAsString(ISO_8859_1)));
            }
        }
        id = Digests.hex(digests.toString()).substring(0, 16);
        digests.remove(RULES);
        assets = Stream.concat(digests.keySet().stream(), LIBRARIES.stream()).toList();
    }

    String id() {
        return id;
    }

    /** What the service worker keeps from the start. */
    List<String> assets() {
        return assets;
    }
}
