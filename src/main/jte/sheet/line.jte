@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@import gg.jte.Content
@param Voice v
@param Chalkboard page
@param int seat
@param String note
@param String lately
@param Content frames
<section class="line ${page.isUp(seat) ? "up" : ""} ${page.isLit(seat) ? "lit" : ""}" aria-current="${page.isUp(seat) ? "true" : null}">
  <div class="who">
    @template.sheet.name(v = v, page = page, seat = seat, choosable = true)
    <span class="muted">${note}</span>
    @if(page.onPad())<span class="lately">${lately}</span>@endif
    <b class="score">${page.seats().get(seat).score()}</b>
  </div>
  ${frames}
</section>
