package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Problem;
import dev.scorebook.club.players.Accounts;
import dev.scorebook.club.players.Invitations;
import dev.scorebook.club.players.Roster;
import dev.scorebook.club.settings.ClubSettings;
import dev.scorebook.club.settings.SettingsChange;
import dev.scorebook.club.shares.Share;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Signing in and out, invitations, and the choice of language. These are plain forms, which password managers know. */
@Controller
public final class AccountPages {

    public record SignInForm(
            String name,
            String next,
            boolean keep,
            @Nullable String error) {
        /** Whether they were sent here from a shared link, which then did not open its page. */
        public boolean followsAShare() {
            return next.matches(".*[?&]" + Share.NAME + "=.*");
        }
    }

    public record PasswordForm(boolean changed, @Nullable String error) {}

    /** @param club what a first run asks about it; null for any other invitation */
    public record Welcome(
            Invitations.Invitation invitation,
            String secret,
            String name,
            boolean keep,
            ClubForms.@Nullable Form club,
            @Nullable String error) {}

    private final Accounts accounts;
    private final Invitations invitations;
    private final Roster roster;
    private final ClubSettings settings;
    private final ClubForms clubForm;

    AccountPages(Accounts accounts, Invitations invitations, Roster roster, ClubSettings settings, ClubForms clubForm) {
        this.settings = settings;
        this.clubForm = clubForm;
        this.invitations = invitations;
        this.accounts = accounts;
        this.roster = roster;
    }

    @GetMapping("/sign-in")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> signInForm(Visit visit, @RequestParam(defaultValue = "/") String next) {
        return Html.page("signIn", visit, new SignInForm("", next, false, null));
    }

    @PostMapping("/sign-in")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> signIn(
            Visit visit,
            @RequestParam String name,
            @RequestParam String password,
            @RequestParam(defaultValue = "/") String next,
            @RequestParam(defaultValue = "false") boolean keep,
            HttpServletRequest request,
            HttpServletResponse response) {
        try {
            begin(accounts.signIn(name, password, request.getRemoteAddr()), keep, request, response);
            return Html.redirect(next);
        } catch (Refusal refusal) {
            return again(refusal, "signIn", visit, new SignInForm(name, next, keep, visit.t(refusal.detail())));
        }
    }

    @PostMapping("/sign-out")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> signOut(HttpServletRequest request, HttpServletResponse response) {
        Cookies.SESSION.read(request).ifPresent(accounts::signOut);
        Cookies.SESSION.remove(request, response);
        return Html.redirect("/");
    }

    /** Looking does not use the link up, since chat programs open links to preview them. */
    @GetMapping("/welcome")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> typedCode(@RequestParam(defaultValue = "") String code) {
        String plain = Digests.plainCode(code);
        return Html.redirect(plain.isEmpty() ? "/sign-in" : "/welcome/" + plain);
    }

    @GetMapping("/welcome/{secret}")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> welcome(Visit visit, @PathVariable String secret, HttpServletRequest request) {
        Invitations.Invitation invitation = invitations.invitation(secret, request.getRemoteAddr());
        String name = invitation.firstRun() ? "" : invitation.player().name();
        ClubForms.Form club = invitation.firstRun() ? clubForm.of(visit, null) : null;
        return Html.page("welcome", visit, new Welcome(invitation, secret, name, false, club, null));
    }

    @PostMapping("/welcome/{secret}")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> accept(
            Visit visit,
            @PathVariable String secret,
            @RequestParam String name,
            @RequestParam String password,
            @RequestParam(defaultValue = "false") boolean keep,
            ClubForms.Answers club,
            HttpServletRequest request,
            HttpServletResponse response) {
        Invitations.Invitation invitation = invitations.invitation(secret, request.getRemoteAddr());
        try {
            // Checked first, so that a slip in them does not use the link up.
            SettingsChange chosen = invitation.firstRun() && club.club() != null ? clubForm.change(club, null) : null;
            begin(roster.accept(secret, name, password), keep, request, response);
            if (chosen != null) {
                settings.change(chosen);
            }
            return Html.redirect("/");
        } catch (Refusal refusal) {
            ClubForms.Form answered = invitation.firstRun() ? clubForm.of(visit, club) : null;
            Welcome form = new Welcome(invitation, secret, name, keep, answered, visit.t(refusal.detail()));
            return again(refusal, "welcome", visit, form);
        }
    }

    @GetMapping("/password")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> passwordForm(Visit visit, @RequestParam(defaultValue = "false") boolean changed) {
        return Html.page("password", visit, new PasswordForm(changed, null));
    }

    @PostMapping("/password")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> changePassword(
            Visit visit,
            @RequestParam String current,
            @RequestParam String password,
            HttpServletRequest request,
            HttpServletResponse response) {
        try {
            boolean kept =
                    Cookies.SESSION.read(request).filter(accounts::isKept).isPresent();
            begin(accounts.changePassword(visit.signedIn().id(), current, password), kept, request, response);
            return Html.redirect("/password?changed=true");
        } catch (Refusal refusal) {
            return again(refusal, "password", visit, new PasswordForm(false, visit.t(refusal.detail())));
        }
    }

    @PostMapping("/language")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> chooseLanguage(
            @RequestParam String language,
            @RequestParam(defaultValue = "/") String next,
            HttpServletRequest request,
            HttpServletResponse response) {
        Cookies.LANGUAGE.keep(Language.of(language).tag(), request, response);
        return Html.redirect(next);
    }

    /** Pupils share computers, so a sign-in outlasts the browser only where that was asked for. */
    private void begin(String session, boolean keep, HttpServletRequest request, HttpServletResponse response) {
        if (keep) {
            accounts.keep(session);
            Cookies.SESSION.keep(session, request, response);
        } else {
            Cookies.SESSION.write(session, request, response);
        }
    }

    static ResponseEntity<String> again(Refusal refusal, String template, Visit visit, Record form) {
        return Html.page(
                HttpStatusCode.valueOf(Problem.of(refusal, visit.language()).status()),
                Html.part(template, visit, form));
    }
}
