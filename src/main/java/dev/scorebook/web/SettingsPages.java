package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.club.settings.ClubSettings;
import dev.scorebook.club.settings.Openness;
import dev.scorebook.rules.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The club's settings, for an admin. */
@Controller
public final class SettingsPages {
    public record Shown(
            ClubForms.Form club,
            Openness openness,
            boolean open,
            boolean saved,
            @Nullable String error) {}

    private final ClubSettings settings;
    private final ClubForms forms;

    SettingsPages(ClubSettings settings, ClubForms forms) {
        this.settings = settings;
        this.forms = forms;
    }

    @GetMapping("/settings")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> form(Visit visit, @RequestParam(defaultValue = "false") boolean saved) {
        return Html.page(
                "settings",
                visit,
                new Shown(
                        forms.of(visit, null),
                        settings.given().openness(),
                        visit.club().open(),
                        saved,
                        null));
    }

    @PostMapping("/settings")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> save(
            Visit visit, ClubForms.Answers club, @RequestParam(required = false) @Nullable Boolean open) {
        try {
            settings.change(forms.change(club, open));
            return Html.redirect("/settings?saved=true");
        } catch (Refusal refusal) {
            return AccountPages.again(
                    refusal,
                    "settings",
                    visit,
                    new Shown(
                            forms.of(visit, club),
                            settings.given().openness(),
                            Boolean.TRUE.equals(open),
                            false,
                            visit.t(refusal.detail())));
        }
    }
}
