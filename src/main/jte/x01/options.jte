@import dev.scorebook.kinds.x01.Format
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param Format page
<div class="format">
  <label>${v.t("Start at", "시작 점수")} <input name="options.start" type="number" list="starts" min="${Format.LOWEST_START}" max="${Format.HIGHEST_START}" value="${page.start()}" required></label>
  <datalist id="starts">@for(String start : List.of("301", "501", "701", "1001"))<option value="${start}"></option>@endfor</datalist>
  <label>${v.t("In", "인")}
    <select name="options.in"><option value="single">${v.t("Straight", "오픈")}</option><option value="double">${v.t("Double", "더블")}</option></select>
  </label>
  <label>${v.t("Out", "아웃")}
    <select name="options.out">
      <option value="double">${v.t("Double", "더블")}</option><option value="master">${v.t("Master", "마스터")}</option><option value="single">${v.t("Straight", "오픈")}</option>
    </select>
  </label>
  <label>${v.t("Legs to win", "선승 레그")} <input name="options.legs" type="number" min="1" max="${Format.MOST_LEGS}" value="${page.legs()}"></label>
  <label>${v.t("Sets to win", "선승 세트")} <input name="options.sets" type="number" min="1" max="${Format.MOST_LEGS}" value="${page.sets()}"></label>
  <label>${v.t("Or best of", "또는 총 레그")} <input name="options.bestOf" type="number" min="1" max="${Format.MOST_LEGS}"></label>
</div>
@template.dartboard.playAll(v = v)
<%-- The World Darts Federation's order of throw. The API's default is older. --%>
<input type="hidden" name="options.alternate" value="sets">
@template.dartboard.sides(v = v)
