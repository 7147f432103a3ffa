@import dev.scorebook.web.Visit
@param Visit v
@param boolean thirdPlace
<label class="grow">${v.t("Boards or lanes to call matches to", "경기를 배정할 보드나 레인")}
  <input name="rules.stations" placeholder="${v.t("Board 1, Board 2", "1번 보드, 2번 보드")}" data-commas>
</label>
@if(thirdPlace)<label class="tick"><input type="checkbox" name="rules.thirdPlace"> ${v.t("Play for third place", "3위 결정전")}</label>@endif
