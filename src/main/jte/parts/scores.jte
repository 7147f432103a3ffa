@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@param Visit v
@param KindPage.Shown page
@for(int seat = 0; seat < page.game().seats().size(); seat++)
  <section class="line">@template.parts.seat(v = v, game = page.game(), seat = seat)</section>
@endfor
