@import dev.scorebook.kinds.x01.Format
@import dev.scorebook.kinds.x01.X01Sheet
@import dev.scorebook.rules.Figures
@import dev.scorebook.store.Json
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@param Visit v
@param KindPage.Shown page
!{var game = page.game(); var format = Json.convert(game.options(), Format.class);}
!{var sheets = game.seats().stream().map(seat -> (X01Sheet) seat.sheet()).toList();}
<div class="throwers" data-seats="${sheets.size()}">
  @for(int seat = 0; seat < sheets.size(); seat++)
    !{var sitting = game.seats().get(seat); var sheet = sheets.get(seat); var visits = sheet.visitsIn(sheet.leg()); var up = Integer.valueOf(seat).equals(game.next());}
    <section data-side="${game.sides().isPresent() ? String.valueOf(sheet.side()) : null}" class="thrower ${up ? "up" : ""}" aria-current="${up ? "true" : null}">
      <div class="who">@template.parts.playerLink(player = sitting.player()) @template.parts.won(v = v, game = game, seat = seat)</div>
      <b class="score ${sitting.score() > 999 ? "long" : ""}">${sitting.score()}</b>
      <p class="checkout" title="${v.t("Checkout", "체크아웃")}">${sheet.checkout()}</p>
      <p class="hand">@if(!visits.isEmpty())@template.x01.thrown(v = v, visit = visits.get(visits.size() - 1))@endif</p>
      <p class="tallies">
        @if(format.sets() > 1)<span>${v.t("Sets", "세트")} <b>${sheet.sets()}</b></span>@endif
        @if(format.severalLegs())<span>${v.t("Legs", "레그")} <b>${sheet.legs()}</b></span>@endif
        <span>${v.t("Avg", "평균")} ${Figures.of(sheet.average(), false)}</span>
      </p>
    </section>
  @endfor
</div>
<div class="chalked">
  <p class="muted">${v.t(format.announced())}</p>
  @for(int leg = sheets.get(0).leg(); leg >= 1; leg--)
    @template.x01.leg(v = v, page = page, sheets = sheets, leg = leg)
  @endfor
</div>
