package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.EncodedResourceResolver;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Serves the scripts, styles, fonts and pictures. */
@Component
final class Assets implements WebMvcConfigurer {
    static final List<String> FOLDERS = List.of(
            "assets/",
            "META-INF/resources/webjars/htmx.org/2.0.8/dist/",
            "META-INF/resources/webjars/uplot/1.6.30/dist/");

    private static final Pattern IMPORT = Pattern.compile("@import \"([^\"]+)\";");

    private final Release release;

    Assets(Release release) {
        this.release = release;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        serve(
                registry,
                release.folder(),
                CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable());
        // For an address that outlasts a release, such as that of a picture in a chat.
        serve(registry, "/assets/", CacheControl.noCache());
    }

    private static void serve(ResourceHandlerRegistry registry, String folder, CacheControl life) {
        registry.addResourceHandler(folder + "**")
                .addResourceLocations(
                        FOLDERS.stream().map(ClassPathResource::new).toArray(Resource[]::new))
                .setCacheControl(life)
                .resourceChain(false)
                .addResolver(new EncodedResourceResolver())
                .addTransformer(Assets::joined);
    }

    /** The list of stylesheets is answered with their text, which saves a request for each. */
    private static Resource joined(HttpServletRequest request, Resource asset, ResourceTransformerChain chain)
            throws IOException {
        if (!"styles.css".equals(asset.getFilename())) {
            return asset;
        }
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (Matcher named = IMPORT.matcher(asset.getContentAsString(UTF_8)); named.find(); ) {
            all.writeBytes(find(named.group(1)).getContentAsByteArray());
        }
        return new TransformedResource(asset, all.toByteArray());
    }

    private static Resource find(String name) {
        return FOLDERS.stream()
                .map(folder -> new ClassPathResource(folder + name))
                .filter(Resource::exists)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("styles.css imports " + name + ", which is not there"));
    }
}
