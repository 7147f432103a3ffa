@import dev.scorebook.club.groups.Group
@import dev.scorebook.web.Visit
@param Visit v
@param String name
@param Group.Handicap handicap
!{var has = handicap != null;}
<div class="inline">
  <label class="grow">${v.t("Name", "이름")} <input name="name" value="${name}" required maxlength="100"></label>
  <label class="grow">${has ? v.t("Handicap base", "핸디캡 기준 점수") : v.t("Handicap base (optional)", "핸디캡 기준 점수 (선택)")}
    <input name="handicap.base" type="number" min="1" max="300" placeholder="220" value="${has ? String.valueOf(handicap.base()) : ""}" required="${has}" data-number></label>
  <label class="grow">${v.t("Handicap percent", "핸디캡 비율 (%)")}
    <input name="handicap.percent" type="number" min="1" max="100" placeholder="90" value="${has ? String.valueOf(handicap.percent()) : ""}" required="${has}" data-number></label>
</div>
@template.parts.alert(v = v)
