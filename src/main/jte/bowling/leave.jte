@import dev.scorebook.kinds.bowling.Leave
@import dev.scorebook.web.Voice
@import java.util.List
@param Voice v
@param List<Integer> pins
<svg class="leave" viewBox="0 0 28 24" role="img" aria-label="${v.t("Left standing: {0}", "남은 핀: {0}", Leave.named(pins))}">
  @for(int pin = 1; pin <= 10; pin++)
    !{var stands = pins.contains(pin); var y = pin > 6 ? 3 : pin > 3 ? 9 : pin > 1 ? 15 : 21;}
    <circle class="${stands ? "stands" : null}" cx="${3.5 * Leave.columnOf(pin) + 3.5}" cy="${y}" r="${stands ? 2.7 : 1.2}"></circle>
  @endfor
</svg>
