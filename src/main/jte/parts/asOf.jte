@import dev.scorebook.web.Visit
@import java.time.Instant
@param Visit v
@param String asOf
@param Instant time = null
@if(!asOf.isEmpty())
  <p class="confirm" id="past">
    @if(asOf.matches("\\d+"))
      ${v.t("As it stood after event {0}{1}.", "{0}번 이벤트{1} 직후의 모습입니다.", asOf, time == null ? "" : " (" + v.when(time) + ")")}
    @else
      ${asOf.contains(":") ? v.t("As it stood at {0}.", "{0} 당시의 모습입니다.", asOf) : v.t("As it stood at the end of {0}, by what had been entered then.", "{0}까지 입력된 기록으로 본 모습입니다.", asOf)}
    @endif
    <a href="${v.with("asOf", null)}">${v.t("Back to now", "현재로")}</a>
  </p>
@endif
