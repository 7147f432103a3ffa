@import dev.scorebook.kinds.darts.DartsSheet
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
<div class="scoreboard lines">
  @for(int index = 0; index < page.seats().size(); index++)
    !{var seat = index; var thrown = ((DartsSheet) page.seats().get(seat).sheet()).thrown();}
    !{var note = page.isUp(seat) && thrown.size() < 3 ? v.t("Throw {0} of 3", "{0}번째 다트", thrown.size() + 1) : "";}
    @template.sheet.line(v = v, page = page, seat = seat, note = note, lately = String.join(" ", thrown.stream().map(DartsSheet.Throw::notation).toList()), frames = @`
      <ol class="frames throws">
        @for(int nth = 0; nth < 3; nth++)
          <li aria-current="${page.isUp(seat) && nth == thrown.size() ? "step" : null}">
            <span class="head">${nth + 1}</span>
            <span class="balls">
              @if(nth < thrown.size())
                @template.sheet.mark(v = v, page = page, move = page.move(seat, nth), text = thrown.get(nth).notation(), label = v.t("{0}, throw {1}", "{0}, {1}번째 다트", page.name(seat), nth + 1))
              @endif
            </span>
            <b>${nth < thrown.size() ? String.valueOf(thrown.get(nth).points()) : ""}</b>
          </li>
        @endfor
      </ol>
    `)
  @endfor
</div>
@template.sheet.win(page = page, title = v.t("Winner!", "승리!"))
