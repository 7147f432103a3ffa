@import dev.scorebook.query.boards.BoardPast
@import dev.scorebook.web.Visit
@param Visit v
@param BoardPast.Moment past
@param String asOf
!{var isDay = asOf.matches("\\d{4}-\\d\\d-\\d\\d");}
<div class="inline steps" role="group" aria-label="${v.t("The board's past", "지난 순위")}">
  @if(past.earlier() == null)
    <button type="button" disabled>‹ ${v.t("Earlier", "이전")}</button>
  @else
    <a class="button" href="${v.with("asOf", past.earlier())}">‹ ${v.t("Earlier", "이전")}</a>
  @endif
  @if(isDay || asOf.isEmpty())
    <label>${v.t("As it stood on", "기준일")} <input type="date" name="asOf" id="asOf" value="${asOf}"></label>
  @else
    <input type="hidden" name="asOf" value="${asOf}">
  @endif
  @if(asOf.isEmpty())
    <button type="button" disabled>${v.t("Later", "다음")} ›</button>
  @else
    <a class="button" href="${v.with("asOf", past.later())}">${v.t("Later", "다음")} ›</a>
  @endif
</div>
