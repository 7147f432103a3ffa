package dev.scorebook.web;

import dev.scorebook.players.Accounts;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/** The site's cookies. No script can read them, and no other site's form or script sends them. */
public enum Cookies {
    SESSION("scorebook-session"),
    LANGUAGE("scorebook-language");

    private final String cookie;

    Cookies(String cookie) {
        this.cookie = cookie;
    }

    public Optional<String> read(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, cookie))
                .map(Cookie::getValue)
                .filter(value -> !value.isEmpty());
    }

    /** @param value empty to remove it */
    public void write(String value, HttpServletRequest request, HttpServletResponse response) {
        response.addHeader(
                HttpHeaders.SET_COOKIE,
                ResponseCookie.from(cookie, value)
                        .path("/")
                        .httpOnly(true)
                        .sameSite("Lax")
                        .secure(request.isSecure())
                        .maxAge(value.isEmpty() ? Duration.ZERO : Accounts.SESSION_LIFE)
                        .build()
                        .toString());
    }
}
