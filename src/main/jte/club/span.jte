@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.ClubViews
@import dev.scorebook.web.clubs.Span
@import java.util.Objects
@param Visit v
@param ClubViews.Shown shown
!{var span = shown.span(); var kind = shown.head().rules().kind();}
<div class="head span">
  <h2>${v.t(span.title())} <span class="muted">${v.t("nights: {0}", "{0}회", shown.season().days().size())}</span></h2>
  <details class="menu screen-only">
    <summary class="chip">${v.t("Other dates", "기간 바꾸기")} @template.parts.icon(name = "down")</summary>
    <div>
      @for(Span one : Span.choices(shown.club().ledger()))
        <a href="?kind=${kind}${one.query()}" aria-current="${one.equals(span) ? "true" : null}">${v.t(one.title())}</a>
      @endfor
      <form>
        <input type="hidden" name="kind" value="${kind}">
        <label>${v.t("From", "시작일")} <input type="date" name="from" value="${Objects.toString(span.days().first(), "")}"></label>
        <label>${v.t("To", "종료일")} <input type="date" name="to" value="${Objects.toString(span.days().last(), "")}"></label>
        <button>${v.t("Show", "보기")}</button>
      </form>
    </div>
  </details>
</div>
