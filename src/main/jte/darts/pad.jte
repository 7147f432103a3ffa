@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard page
@template.parts.pad(v = v, card = page, example = "1S 2D* 3T", keys = @`
  @template.dartboard.entry(v = v, example = "1S 2D* 3T")
  <div class="segments" role="radiogroup" aria-label="${v.t("Area", "영역")}">
    <label class="toggle"><input type="radio" name="area" value="S" data-suffix checked> ${v.t("Single", "싱글")}</label>
    <label class="toggle"><input type="radio" name="area" value="D" data-suffix> ${v.t("Double", "더블")}</label>
    <label class="toggle"><input type="radio" name="area" value="T" data-suffix> ${v.t("Triple", "트리플")}</label>
  </div>
  <div class="segments" role="radiogroup" aria-label="${v.t("Prize", "상")}">
    <label class="toggle"><input type="radio" name="prize" value="" data-suffix checked> ${v.t("No prize", "상 없음")}</label>
    <label class="toggle"><input type="radio" name="prize" value="*" data-suffix> ${v.t("Star *", "스타상 *")}</label>
    <label class="toggle"><input type="radio" name="prize" value="#" data-suffix> ${v.t("Miss #", "아차상 #")}</label>
  </div>
  <div class="keys four">
    @for(int number = 0; number <= 10; number++)
      <button type="button" class="${number == 10 ? "double" : null}" data-key="${number}" data-legal-as="${number}S">${number}</button>
    @endfor
  </div>
`)
