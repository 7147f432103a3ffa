@import dev.scorebook.club.groups.Group
@import dev.scorebook.web.Visit
@param Visit v
@param String name
@param Group.Handicap handicap
<div class="inline">
  <label class="grow">${v.t("Name", "이름")} <input name="name" value="${name}" required maxlength="100"></label>
  <label class="grow">${handicap == null ? v.t("Handicap base (optional)", "핸디캡 기준 점수 (선택)") : v.t("Handicap base", "핸디캡 기준 점수")} <input name="handicap.base" type="number" min="1" max="300" placeholder="220" value="${handicap == null ? "" : String.valueOf(handicap.base())}" required="${handicap != null}" data-number></label>
  <label class="grow">${v.t("Handicap percent", "핸디캡 비율 (%)")} <input name="handicap.percent" type="number" min="1" max="100" placeholder="90" value="${handicap == null ? "" : String.valueOf(handicap.percent())}" required="${handicap != null}" data-number></label>
</div>
@template.parts.alert(v = v)
