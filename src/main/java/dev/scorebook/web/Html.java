package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Locale;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Renders the templates. Each takes the {@link Visit} as {@code v}, and one record as {@code page}. */
public final class Html {
    static final MediaType TYPE = new MediaType(MediaType.TEXT_HTML, UTF_8);
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Html() {}

    /** A template to put inside another, where which one it is depends on the kind of game. */
    public static Content part(String template, Visit visit, Object page) {
        return output -> ENGINE.render(template + ".jte", Map.of("v", visit, "page", page), output);
    }

    static String text(Content content) {
        StringOutput output = new StringOutput();
        content.writeTo(output);
        return output.toString();
    }

    public static ResponseEntity<String> page(String template, Visit visit, Object page) {
        return page(HttpStatus.OK, part(template, visit, page));
    }

    static ResponseEntity<String> page(HttpStatusCode status, Content content) {
        return ResponseEntity.status(status).contentType(TYPE).body(text(content));
    }

    static ResponseEntity<String> redirect(String path) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header("Location", onThisSite(path))
                .build();
    }

    /** Only ever this site, whatever a link's {@code next} says. */
    static String onThisSite(String path) {
        return path.matches("/(?![/\\\\])[!-~]*") ? path : "/";
    }

    /** Details are written to follow a colon. On a page they stand alone. */
    public static String sentence(String detail) {
        return detail.substring(0, 1).toUpperCase(Locale.ROOT) + detail.substring(1) + ".";
    }
}
