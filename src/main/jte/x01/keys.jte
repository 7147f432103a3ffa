@import dev.scorebook.web.Voice
@param Voice v
<div class="tools">
  <div class="segments" role="radiogroup" aria-label="${v.t("Way to enter", "입력 방식")}">
    @template.parts.mode(panel = "total", text = v.t("Total", "합계"), first = true)
    @template.parts.mode(panel = "keys", text = v.t("Darts", "다트별"))
    @template.parts.mode(panel = "board", text = v.t("Board", "보드"))
  </div>
  @template.dartboard.entry(v = v, example = "0", button = false)
</div>
<div class="keys five" data-panel="total">
  !{int[] low = {26, 41, 45}; int[] high = {60, 100, 140};}
  @for(int row = 0; row < 3; row++)
    <button type="button" class="minor" data-total="${low[row]}">${low[row]}</button>
    @for(int digit = 3 * row + 1; digit <= 3 * row + 3; digit++)
      <button type="button" data-digit="${digit}">${digit}</button>
    @endfor
    <button type="button" class="minor" data-total="${high[row]}">${high[row]}</button>
  @endfor
  <button type="button" class="minor" data-key="BUST" data-whole data-legal-as="BUST"><small>${v.t("Bust", "버스트")}</small></button>
  <button type="button" data-erase aria-label="${v.t("Erase a digit", "한 자리 지우기")}">@template.parts.icon(name = "erase")</button>
  <button type="button" data-digit="0">0</button>
  <button type="button" class="primary double" data-total><small>${v.t("Enter", "입력")}</small></button>
  <div class="ask" role="group" aria-labelledby="ask" data-ask hidden>
    <p id="ask">${v.t("How many darts did the finish take?", "다트 몇 개로 끝냈나요?")}</p>
    @for(int darts = 1; darts <= 3; darts++)
      <button type="button" class="primary" data-key="${"@" + darts}" data-whole data-ends-line data-legal-as="${"@" + darts}">${darts}
        <small>${v.t(darts == 1 ? "dart" : "darts", "개")}</small></button>
    @endfor
  </div>
</div>
<div class="keys seven" data-panel="keys" data-repeats hidden>
  @for(int number = 1; number <= 20; number++)
    <button type="button" data-key="${number}" data-legal-as="MISS">${number}</button>
  @endfor
  @template.dartboard.key(dart = "SB", text = "25")
  <div class="segments" role="radiogroup" aria-label="${v.t("Ring", "영역")}">
    @template.parts.modifier(name = "ring", value = "S", text = v.t("Single", "싱글"), usual = true)
    @template.parts.modifier(name = "ring", value = "D", text = v.t("Double", "더블"))
    @template.parts.modifier(name = "ring", value = "T", text = v.t("Treble", "트리플"))
  </div>
  @template.dartboard.key(dart = "MISS", text = v.t("Miss", "미스"), look = "minor word")
  @template.dartboard.key(dart = "DB", text = v.t("Bull", "불"), look = "word")
</div>
@template.dartboard.board(v = v)
