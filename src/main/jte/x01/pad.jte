@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard page
@template.parts.pad(v = v, card = page, example = "140 60 T20 S20 S1 45 80@2", keys = @`
  @template.dartboard.entry(v = v, example = "60, T20, 40@2")
  @template.dartboard.board(v = v)
  <div data-panel="keys" data-repeats hidden>
    <div class="segments" role="radiogroup" aria-label="${v.t("Ring", "영역")}">
      <label class="toggle"><input type="radio" name="ring" value="S" data-prefix checked> ${v.t("Single", "싱글")}</label>
      <label class="toggle"><input type="radio" name="ring" value="D" data-prefix> ${v.t("Double", "더블")}</label>
      <label class="toggle"><input type="radio" name="ring" value="T" data-prefix> ${v.t("Treble", "트리플")}</label>
    </div>
    <div class="keys five">
      @for(int number = 1; number <= 20; number++)
        <button type="button" data-key="${number}" data-legal-as="MISS">${number}</button>
      @endfor
      @template.dartboard.key(dart = "SB", text = "25")
      @template.dartboard.key(dart = "DB", text = v.t("Bull 50", "불 50"), look = "double")
      @template.dartboard.key(dart = "MISS", text = v.t("Miss", "미스"), look = "double")
    </div>
  </div>
  <div class="keys three" data-panel="total" hidden>
    @for(int digit = 1; digit <= 9; digit++)
      <button type="button" data-digit="${digit}">${digit}</button>
    @endfor
    <button type="button" data-erase aria-label="${v.t("Erase a digit", "한 자리 지우기")}">←</button>
    <button type="button" data-digit="0">0</button>
    <button type="button" data-key="BUST" data-whole data-legal-as="BUST">${v.t("Bust", "버스트")}</button>
    @for(int darts = 1; darts <= 3; darts++)
      <button type="button" class="primary" data-key="${"@" + darts}" data-whole data-ends-line data-legal-as="${"@" + darts}">${v.t("Out", "아웃")}
        <small>${v.t(darts == 1 ? "with 1 dart" : "with {0} darts", "다트 {0}개로", darts)}</small></button>
    @endfor
  </div>
`, tools = @`
  <div class="segments" role="radiogroup" aria-label="${v.t("Way to enter", "입력 방식")}">
    @template.parts.mode(panel = "board", text = v.t("Board", "보드"), first = true)
    @template.parts.mode(panel = "keys", text = v.t("Darts", "다트별"))
    @template.parts.mode(panel = "total", text = v.t("Total", "합계"))
  </div>
`, more = @`
  @template.dartboard.bull(v = v, card = page)
`)
