package dev.scorebook.web;

import dev.scorebook.club.players.Accounts;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

    /** It ends with the browser. */
    public void write(String value, HttpServletRequest request, HttpServletResponse response) {
        write(value, null, request, response);
    }

    void keep(String value, HttpServletRequest request, HttpServletResponse response) {
        write(value, Accounts.KEPT_SESSION, request, response);
    }

    void remove(HttpServletRequest request, HttpServletResponse response) {
        write("", Duration.ZERO, request, response);
    }

    private void write(
            String value, @Nullable Duration life, HttpServletRequest request, HttpServletResponse response) {
        ResponseCookie.ResponseCookieBuilder written = ResponseCookie.from(cookie, value)
                .path("/")
                .httpOnly(true)
                .sameSite("Lax")
                .secure(request.isSecure());
        response.addHeader(
                HttpHeaders.SET_COOKIE,
                (life == null ? written : written.maxAge(life)).build().toString());
    }
}
