@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Dartboard
@param Voice v
<div class="dartboard" data-panel="board" data-repeats hidden>
  <svg viewBox="-101 -101 202 202" role="img" aria-label="${v.t("A dartboard to tap. The keys do the same.", "눌러서 입력하는 다트보드. 버튼으로도 입력할 수 있습니다.")}">
    @for(Dartboard.Bed bed : Dartboard.beds())
      <path class="${bed.paint()}" d="${bed.outline()}" data-bed="${bed.dart()}"></path>
    @endfor
    <circle class="green" r="${Dartboard.OUTER_BULL}" data-bed="SB"></circle>
    <circle class="red" r="${Dartboard.INNER_BULL}" data-bed="DB"></circle>
    @for(Dartboard.Label label : Dartboard.labels())
      <text x="${label.x()}" y="${label.y()}">${label.number()}</text>
    @endfor
  </svg>
  @template.dartboard.key(dart = "MISS", text = v.t("Miss", "미스"))
</div>
