@import dev.scorebook.competition.TermsInWords
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.SequelPages
@import java.time.LocalDate
@param Visit v
@param SequelPages.NextSeason page
!{var named = page.named(); var state = named.season().state(); var path = "/competitions/" + named.id();}
!{var title = state.format().goesByRounds() ? v.t("Next season", "다음 시즌") : v.t("Play it again", "같은 대회 다시 열기");}
@template.layout(v = v, title = title, body = @`
  <div class="heading"><div><p class="label"><a href="${path}">${named.name()}</a></p><h1>${title}</h1></div></div>
  <form class="card" data-api="POST ${path}/next" data-then="/competitions/{id}">
    <div class="inline">
      <label class="grow">${v.t("Name", "이름")} <input name="name" required maxlength="100" value="${page.usualName()}"></label>
      <label>${v.t("First day", "첫 경기일")} <input name="startsOn" type="date" required value="${LocalDate.now(v.zone()).toString()}"></label>
    </div>
    <p class="muted">
      ${v.t("The rules and these entrants are carried over. Until the first result, Manage can still change them.", "규칙과 아래 참가자를 그대로 가져갑니다. 첫 결과가 나오기 전에는 관리에서 바꿀 수 있습니다.")}
      @if(state.byTotals())${v.t("Closing averages become the entering ones.", "마지막 에버가 시작 에버가 됩니다.")}@endif
      ${Html.sentence(v.t(TermsInWords.of(state.terms(Integer.MAX_VALUE), false)))}
    </p>
    @template.parts.alert(v = v)
    <button class="primary">${v.t("Make it", "만들기")}</button>
  </form>
  <ul class="rows">
    @for(var team : page.teams())
      <li><div class="row"><span class="what"><b>${named.nameOf(team.entrant())}</b> <small>${page.playersOf(team)}</small></span></div></li>
    @endfor
  </ul>
`)
