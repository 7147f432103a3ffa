@import dev.scorebook.web.Visit
@param Visit v
@param Integer brokenAt
@param String cause
@if(brokenAt == null)
  <p class="good">${v.t("The chain of events is intact, and sealed by this server.", "기록이 온전하며 이 서버의 봉인이 있습니다.")}</p>
@else
  @template.parts.alert(v = v, text = v.t("the record is broken at event {0}: {1}", "기록이 {0}번 이벤트에서 깨졌습니다: {1}", brokenAt, cause))
@endif
