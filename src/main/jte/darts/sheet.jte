@import dev.scorebook.kinds.darts.DartsSheet
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@param Visit v
@param KindPage.Shown page
@for(int seat = 0; seat < page.game().seats().size(); seat++)
  !{var sitting = page.game().seats().get(seat); var thrown = ((DartsSheet) sitting.sheet()).thrown();}
  <section class="line ${Integer.valueOf(seat).equals(page.game().next()) ? "up" : ""}">
    @template.parts.seat(v = v, game = page.game(), seat = seat)
    <ol class="frames">
      @for(int nth = 0; nth < 3; nth++)
        <li>
          <span class="head">${nth + 1}</span>
          <span class="balls">
            @if(nth < thrown.size())
              @template.parts.mark(v = v, text = thrown.get(nth).notation(), address = page.disputeAddress(seat, nth), label = v.t("{0}, throw {1}", "{0}, {1}번째 다트", sitting.player().name(), nth + 1))
            @endif
          </span>
          <b>${nth < thrown.size() ? String.valueOf(thrown.get(nth).points()) : ""}</b>
        </li>
      @endfor
    </ol>
  </section>
@endfor
