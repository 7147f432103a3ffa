@import dev.scorebook.kinds.x01.Format
@import dev.scorebook.kinds.x01.X01Sheet
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
!{var format = (Format) page.setup(); var sheets = page.sheets(X01Sheet.class); var now = sheets.get(0).leg();}
<div class="scoreboard throwers" data-seats="${sheets.size()}" data-heading="${format.severalLegs() ? v.t("Leg {0}", "{0}레그", now) : null}">
  @for(int seat = 0; seat < sheets.size(); seat++)
    @template.x01.thrower(v = v, page = page, seat = seat)
  @endfor
</div>
<div class="chalked">
  <p class="muted" data-announced>${v.t(format.announced())}</p>
  @for(int leg = now; leg >= 1; leg--)
    @template.x01.leg(v = v, page = page, sheets = sheets, leg = leg)
  @endfor
</div>
@template.sheet.win(page = page, title = v.t("Game shot!", "게임 샷!"))
