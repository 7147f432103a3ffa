@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
@param int seat
@param boolean choosable = false
<%-- A scorer who taps a name means to give that player the next move, and never to leave the pad. --%>
@if(!page.onPad() || page.next() == null)
  @template.parts.playerLink(player = page.seats().get(seat).player())
@elseif(choosable && !page.isUp(seat))
  <button type="button" class="name" data-seat="${seat}" aria-label="${v.t("{0} goes next", "{0} 차례로 바꾸기", page.name(seat))}">${page.shortName(seat)}</button>
@else
  <span class="name" title="${page.name(seat)}">${page.shortName(seat)}</span>
@endif
@if(page.seats().size() > 1 && page.winners().contains(seat))<span class="tag won">${page.tie() ? v.t("tie", "공동 1위") : v.t("winner", "승리")}</span>@endif
