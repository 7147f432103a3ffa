@import dev.scorebook.club.groups.Group
@import dev.scorebook.web.Visit
@param Visit v
@param Group.Handicap handicap
<label class="grow">${v.t("Handicap base", "핸디캡 기준 점수")} <input name="rules.handicap.base" type="number" min="1" value="${handicap == null ? "" : String.valueOf(handicap.base())}" data-number></label>
<label class="grow">${v.t("Handicap percent", "핸디캡 비율 (%)")}
  <input name="rules.handicap.percent" type="number" min="1" max="100" value="${handicap == null ? "" : String.valueOf(handicap.percent())}" data-number>
</label>
