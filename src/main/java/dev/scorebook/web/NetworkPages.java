package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.network.Joining;
import dev.scorebook.network.Network;
import dev.scorebook.network.Phones;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Letting phones join: the switch, and the code that they scan. Also the button for a certificate that failed. */
@Controller
public final class NetworkPages {
    /** @param code null while they cannot join */
    public record Poster(Joining joining, @Nullable QrCode code) {}

    private static final String PAGE = "/admin/phones";

    private final Phones phones;
    private final Network network;

    NetworkPages(Phones phones, Network network) {
        this.network = network;
        this.phones = phones;
    }

    @GetMapping(PAGE)
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> poster(Visit visit) {
        Joining joining = visit.reach().joining();
        return Html.page(
                "phones", visit, new Poster(joining, joining.origin() == null ? null : QrCode.of(joining.origin())));
    }

    @PostMapping(PAGE)
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> turn(@RequestParam boolean on, @RequestParam(defaultValue = PAGE) String next) {
        phones.turn(on);
        return Html.redirect(on ? next : "/admin");
    }

    @PostMapping(PAGE + "/network")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> pick(@RequestParam String address) {
        phones.pick(address);
        return Html.redirect(PAGE);
    }

    @PostMapping("/admin/certificate")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> tryForACertificate() {
        network.tryForACertificate();
        return Html.redirect("/admin#certificate");
    }

    /** Takes in the moves that a phone kept at the address before. It is not signed in here yet, and they stay in its browser. */
    @GetMapping("/new-address")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> newAddress(Visit visit) {
        return Html.page("newAddress", visit, "");
    }
}
