@import dev.scorebook.kinds.cricket.Cricket
@import dev.scorebook.kinds.dartboard.MatchFormat
@import dev.scorebook.web.Visit
@param Visit v
@param Cricket.Variant page
<label>${v.t("Points", "득점 방식")}
  <select name="options.cutthroat">
    <option value="false">${v.t("Standard: the most win", "스탠더드: 높은 점수가 승리")}</option>
    <option value="true" selected="${page.cutthroat()}">${v.t("Cut-throat: the fewest win", "컷스로트: 낮은 점수가 승리")}</option>
  </select>
</label>
<div class="format">
  <label>${v.t("Legs to win", "선승 레그")} <input name="options.legs" type="number" min="1" max="${MatchFormat.MOST_LEGS}" value="1"></label>
  <label>${v.t("Or best of", "또는 총 레그")} <input name="options.bestOf" type="number" min="1" max="${MatchFormat.MOST_LEGS}"></label>
</div>
@template.dartboard.playAll(v = v)
@template.dartboard.sides(v = v)
