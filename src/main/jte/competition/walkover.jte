@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param FixturePage page
!{var why = page.words().unplayed();}
@if(why.isPresent())<p class="confirm" id="walkover">${v.t(why.get())}</p>@endif
