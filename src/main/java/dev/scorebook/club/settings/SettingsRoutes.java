package dev.scorebook.club.settings;

import dev.scorebook.api.Access;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/settings")
@Tag(name = "Settings and shares")
final class SettingsRoutes {
    private final ClubSettings settings;

    SettingsRoutes(ClubSettings settings) {
        this.settings = settings;
    }

    @GetMapping
    @Access(Access.Who.PLAYER)
    @Operation(summary = "The club's name, the kinds that its pages offer, its time zone, and whether it is public")
    ClubProfile getSettings() {
        return settings.reload();
    }

    @PatchMapping
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Change any of them")
    ClubProfile changeSettings(@RequestBody SettingsChange body) {
        return settings.change(body);
    }
}
