@import dev.scorebook.kinds.cricket.Cricket
@import dev.scorebook.kinds.dartboard.Dart
@import dev.scorebook.web.Voice
@param Voice v
<div class="tools">
  <div class="segments" role="radiogroup" aria-label="${v.t("Way to enter", "입력 방식")}">
    @template.parts.mode(panel = "keys", text = v.t("Keys", "버튼"), first = true)
    @template.parts.mode(panel = "board", text = v.t("Board", "보드"))
  </div>
  @template.dartboard.entry(v = v, example = "T20, SB, MISS", button = false)
</div>
<div class="keys seven" data-panel="keys" data-repeats>
  @for(int times = 1; times <= 3; times++)
    @for(int number : Cricket.NUMBERS)
      @if(number == Dart.BULL && times == 3)
        @template.dartboard.key(dart = "MISS", text = v.t("Miss", "미스"), look = "primary word")
      @else
        !{var dart = new Dart(number, times).notation();}
        @template.dartboard.key(dart = dart, text = dart)
      @endif
    @endfor
  @endfor
</div>
@template.dartboard.board(v = v)
