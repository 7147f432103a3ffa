package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.club.players.Viewer;
import dev.scorebook.club.settings.ClubSettings;
import dev.scorebook.club.shares.Share;
import dev.scorebook.club.shares.Shares;
import dev.scorebook.web.Site;
import dev.scorebook.web.Subjects;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides whether a request may reach its route. A route that declares no rule is closed to all. */
@Component
record Gate(Routes routes, ClubSettings club, Shares shares, Subjects subjects) {

    boolean admits(HttpServletRequest request, @Nullable Caller caller) {
        Access.Who who = routes.of(request).map(Routes.Route::who).orElse(null);
        Role role = caller == null ? null : caller.role();
        return who != null
                && switch (who) {
                    case ANYONE -> true;
                    case READER -> role != null || admitsStranger(request);
                    case PLAYER -> role != null;
                    case REFEREE -> role != null && role.atLeast(Role.REFEREE);
                    case ADMIN -> role == Role.ADMIN;
                };
    }

    private boolean admitsStranger(HttpServletRequest request) {
        if (!request.getMethod().matches("GET|HEAD")) {
            return false;
        }
        boolean own = OwnMachine.sent(request);
        BooleanSupplier allowed = () -> club.letsInStrangers(own);
        if (!allowed.getAsBoolean()) {
            String token = request.getParameter(Share.NAME);
            String address = Site.addressOf(request);
            Optional<Share> share = opening(token, address);
            if (share.isEmpty()) {
                return false;
            }
            request.setAttribute(Share.NAME, share.get());
            allowed = () -> opening(token, address).isPresent();
        }
        request.setAttribute(Viewer.ATTRIBUTE, new Viewer(null, request.getRemoteAddr(), allowed));
        return true;
    }

    private Optional<Share> opening(@Nullable String token, String address) {
        return Optional.ofNullable(token).flatMap(shares::withToken).filter(share -> subjects.opens(share, address));
    }
}
