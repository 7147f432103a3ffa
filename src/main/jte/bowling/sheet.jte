@import dev.scorebook.kinds.bowling.BowlingSheet
@import dev.scorebook.kinds.bowling.Leave
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param KindPage.Shown page
@for(int seat = 0; seat < page.game().seats().size(); seat++)
  !{var sitting = page.game().seats().get(seat); var sheet = (BowlingSheet) sitting.sheet(); var over = sheet.max() == sitting.score(); var nth = 0;}
  <section data-rack="${Leave.named(sheet.rack())}" class="line ${Integer.valueOf(seat).equals(page.game().next()) ? "up" : ""}">
    @template.parts.seat(v = v, game = page.game(), seat = seat, note = over ? "" : v.t("{0} possible", "최대 {0}점", sheet.max()))
    @if(over && sheet.frames().isEmpty())
      @template.parts.mark(v = v, text = v.t("Total only", "총점만 기록"), address = page.disputeAddress(seat, 0), label = sitting.player().name())
    @else
      <ol class="frames">
        @for(int number = 1; number <= 10; number++)
          !{var frame = number <= sheet.frames().size() ? sheet.frames().get(number - 1) : null;}
          <li class="${frame == null ? null : frame.type()}">
            <span class="head">${number}@if(frame != null && frame.bonus() != null && !"open".equals(frame.type())) <i>+${frame.bonus()}</i>@endif</span>
            <span class="balls">
              @for(String mark : frame == null ? List.<String>of() : frame.marks())
                @template.parts.mark(v = v, text = mark, look = mark.startsWith("S") ? "split" : "", address = page.disputeAddress(seat, nth++),
                  label = v.t("{0}, frame {1}", "{0}, {1}프레임", sitting.player().name(), number))
              @endfor
            </span>
            <b>${frame == null ? null : frame.total()}</b>
            @for(int ball = 0; frame != null && ball < frame.balls().size(); ball++)
              !{var left = frame.standing().get(ball);}
              @if(frame.opensRack(ball) && left != null && !left.isEmpty())@template.bowling.leave(v = v, pins = left)@endif
            @endfor
          </li>
        @endfor
      </ol>
    @endif
  </section>
@endfor
