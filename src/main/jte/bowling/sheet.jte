@import dev.scorebook.kinds.bowling.BowlingSheet
@import dev.scorebook.web.views.BowlingLine
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
<div class="scoreboard lines">
  @for(int index = 0; index < page.seats().size(); index++)
    !{var seat = index; var sheet = (BowlingSheet) page.seats().get(seat).sheet(); var line = new BowlingLine(sheet); var over = sheet.max() == page.seats().get(seat).score();}
    !{var note = over ? "" : page.isUp(seat) ? v.t("Frame {0} · {1} possible", "{0}프레임 · 최대 {1}점", line.frame(), sheet.max()) : v.t("{0} possible", "최대 {0}점", sheet.max());}
    @template.sheet.line(v = v, page = page, seat = seat, note = note, lately = line.lately(), frames = @`
      @if(over && sheet.frames().isEmpty())
        @template.sheet.mark(v = v, page = page, move = page.move(seat, 0), text = v.t("Total only", "총점만 기록"), label = page.name(seat))
      @else
        @template.bowling.frames(v = v, page = page, seat = seat, line = line)
      @endif
    `)
    !{var run = line.strikesInARow();}
    @if(run > 0 && (run == 12 || !page.isJustWon()) && page.isLatest(page.move(seat, line.marks().size() - 1)))
      !{var cry = run == 1 ? v.t("Strike!", "스트라이크!") : run == 2 ? v.t("Double!", "더블!") : run == 3 ? v.t("Turkey!", "터키!") : v.t("{0}-bagger!", "{0}배거!", run);}
      @template.sheet.feat(title = run == 12 ? "300" : cry, text = run == 1 ? page.name(seat) : v.t("{0} · {1} strikes in a row", "{0} · {1}연속 스트라이크", page.name(seat), run))
    @endif
  @endfor
</div>
@template.sheet.win(page = page, title = v.t("Winner!", "승리!"))
