package dev.scorebook.web;

import dev.scorebook.club.shares.Share;
import dev.scorebook.club.shares.Subject;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/**
 * Keeps a reader who came by a share on it: the links that it opens get its token, and the others go. It is done to the
 * finished page, so that no template can forget it.
 */
@ControllerAdvice(basePackageClasses = SharedLinks.class)
final class SharedLinks implements ResponseBodyAdvice<Object> {
    @Override
    public boolean supports(MethodParameter answer, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter answer,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        return body instanceof String html && request instanceof ServletServerHttpRequest servlet
                ? Site.shareOf(servlet.getServletRequest())
                        .map(share -> within(share, html))
                        .orElse(html)
                : body;
    }

    private static String within(Share share, String html) {
        Document page = Jsoup.parse(html);
        page.outputSettings().prettyPrint(false);
        Subject shared = share.subject();
        for (Element link : page.select("a[href^=/]:not([href^=/sign-in])")) {
            // A page names only the games and stages that it leads to, and asking for each would take a query.
            if (Subject.at(link.attr("href"))
                    .filter(asked -> asked instanceof Subject.Game
                            || shared.covers(asked)
                            || (asked instanceof Subject.Competition && shared instanceof Subject.Competition))
                    .isPresent()) {
                link.attr("href", share.on(link.attr("href")));
            } else if (link.hasClass("button") || link.closest("nav") != null) {
                link.remove();
            } else {
                link.removeAttr("href");
            }
        }
        page.select("[data-copy]").remove();
        page.select("form:not([method=post])")
                .forEach(form -> form.appendElement("input")
                        .attr("type", "hidden")
                        .attr("name", Share.NAME)
                        .val(share.token()));
        return html.stripLeading().startsWith("<!doctype")
                ? page.outerHtml()
                : page.body().html();
    }
}
