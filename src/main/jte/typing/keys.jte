@import dev.scorebook.kinds.typing.Keyboard
@import dev.scorebook.web.Visit
@param Visit v
@param String language
<div class="keyboard guide" aria-hidden="true">
  @for(String row : Keyboard.ROWS)
    <div>
      @for(int column = 0; column < row.length(); column++)
        !{var key = row.charAt(column); var shifted = Character.toUpperCase(key); var sign = Keyboard.sign(key, language);}
        <span data-sign="${sign}" data-shifted="${shifted == key ? null : Keyboard.sign(shifted, language)}" data-finger="${v.t(Keyboard.finger(column))}">${sign}</span>
      @endfor
    </div>
  @endfor
  <div>
    <span class="long" data-shift>Shift</span>
    <span class="long" data-sign=" " data-finger="${v.t("thumb", "엄지")}">${v.t("space", "빈칸")}</span>
    <span class="long" data-sign="enter" data-finger="${v.t(Keyboard.finger(9))}">Enter</span>
  </div>
</div>
<p class="muted" data-hint></p>
