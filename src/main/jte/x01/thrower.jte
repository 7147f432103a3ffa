@import dev.scorebook.kinds.dartboard.Dart
@import dev.scorebook.kinds.x01.Format
@import dev.scorebook.kinds.x01.X01Sheet
@import dev.scorebook.rules.Figures
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
@param int seat
!{var format = (Format) page.setup(); var score = page.figure(seat, format.severalLegs()); var sheet = (X01Sheet) page.seats().get(seat).sheet(); var up = page.isUp(seat);}
!{var visits = sheet.visitsIn(sheet.leg()); var last = sheet.visits().isEmpty() ? null : sheet.visits().get(sheet.visits().size() - 1);}
<section data-side="${format.sides() == null ? null : String.valueOf(sheet.side())}" class="thrower ${up ? "up" : ""}" aria-current="${up ? "true" : null}">
  <div class="face ${page.isLit(seat) ? "lit" : ""}">
    <div class="who">@template.sheet.name(v = v, page = page, seat = seat)</div>
    <b class="score ${score > 999 ? "long" : ""}">${score}</b>
    <p class="tallies">
      @if(format.sets() > 1)<span>${v.t("Sets", "세트")} <b>${sheet.sets()}</b></span>@endif
      @if(format.severalLegs())@template.sheet.legs(v = v, won = sheet.legs(), needed = format.bestOf() == null ? format.legs() : format.bestOf() / 2 + 1)@endif
      <span>${v.t("Avg", "평균")} ${Figures.of(sheet.average(), false)}</span>
    </p>
  </div>
  @if(up && !visits.isEmpty() && last.darts() < Dart.IN_A_VISIT)
    <p class="hand">@for(int dart = 0; dart < last.thrown().size(); dart++)<b class="${page.isUnsent(last.move() + dart) ? "dashed" : null}">${last.thrown().get(dart)}</b> @endfor</p>
  @else
    <p class="hand recent">
      @for(var visit : visits.subList(Math.max(0, visits.size() - 4), visits.size()))
        !{var look = page.isUnsent(visit.move() + Math.max(0, visit.thrown().size() - 1)) ? "dashed" : visit.points() == 180 ? "most" : "";}
        <b class="${look} ${visit.bust() ? "bust" : ""}">${visit.bust() ? v.t("Bust", "버스트") : String.valueOf(visit.points())}</b>
      @endfor
    </p>
  @endif
  <p class="checkout" title="${v.t("Checkout", "체크아웃")}">@if(sheet.checkout() != null)@for(var dart : sheet.checkout().split(" "))<b>${dart}</b> @endfor@endif</p>
</section>
@if(last != null && page.isLatest(last.move() + Math.max(0, last.thrown().size() - 1)))
  @if(last.remaining() == 0)
    !{var out = v.t("{0} · out on {1}", "{0} · {1}점 체크아웃", page.name(seat), last.points());}
    @template.sheet.feat(title = page.isJustWon() && page.winners().contains(seat) && format.severalLegs() ? v.t("Match!", "승리!") : v.t("Game shot!", "게임 샷!"), text = out)
  @elseif(last.points() == 180)
    @template.sheet.feat(title = "180", text = page.name(seat))
  @endif
@endif
