@import dev.scorebook.kinds.typing.Keyboard
@import dev.scorebook.web.Visit
@param Visit v
@param String language
<div class="keyboard guide" aria-hidden="true">
  @for(String row : Keyboard.ROWS)
    <div>@for(int column = 0; column < row.length(); column++)!{var key = row.charAt(column); var shifted = Character.toUpperCase(key);}<span data-sign="${Keyboard.sign(key, language)}" data-shifted="${shifted == key ? null : Keyboard.sign(shifted, language)}" data-finger="${v.t(Keyboard.finger(column))}">${Keyboard.sign(key, language)}</span>@endfor</div>
  @endfor
  <div><span class="long" data-shift>Shift</span><span class="long" data-sign=" " data-finger="${v.t("thumb", "엄지")}">${v.t("space", "빈칸")}</span><span class="long" data-sign="enter" data-finger="${v.t(Keyboard.finger(9))}">Enter</span></div>
</div>
<p class="muted" data-hint></p>
