@import dev.scorebook.kinds.bowling.Leave
@import dev.scorebook.web.views.BowlingLine
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
@param int seat
@param BowlingLine line
!{var frames = line.sheet().frames(); var nth = 0;}
<ol class="frames" data-rack="${Leave.named(line.sheet().rack())}" data-standing="${line.standing()}">
  @for(int number = 1; number <= 10; number++)
    !{var frame = number <= frames.size() ? frames.get(number - 1) : null;}
    <li class="${frame == null ? null : frame.type()}" aria-current="${page.isUp(seat) && number == line.frame() ? "step" : null}">
      <span class="head">${number}@if(frame != null && frame.bonus() != null && !"open".equals(frame.type())) <i>+${frame.bonus()}</i>@endif</span>
      <span class="balls">
        @for(int ball = 0; frame != null && ball < frame.marks().size(); ball++)
          !{var mark = frame.marks().get(ball);}
          @template.sheet.mark(v = v, page = page, move = page.move(seat, nth++), text = mark, look = mark.startsWith("S") ? "split" : mark.equals("X") ? "struck" : "",
            label = v.t("{0}, frame {1}", "{0}, {1}프레임", page.name(seat), number))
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
