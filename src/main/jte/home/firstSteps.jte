@import dev.scorebook.web.HomePages
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param HomePages.FirstSteps steps
@param List<KindPage> kinds
<div class="hero welcome ${v.offers("bowling") ? "pins" : v.holdsCompetitions() ? "dartboard-art" : ""}">
  <div>
    <p class="label">${v.t("Welcome · Step {0} of 3", "환영합니다 · 3단계 중 {0}단계", steps.hasPlayers() ? 3 : 2)}</p>
    <h1>${v.t("Your board is ready for its first game", "첫 게임을 기다리고 있습니다")}</h1>
    <p>${v.t("Three short steps, and today’s scores are up here.", "세 단계만 거치면 오늘의 점수가 여기에 올라옵니다.")}</p>
  </div>
</div>
@if(!steps.hasPlayers() && steps.group() == null)
  <p>${v.t("Moving from another computer?", "다른 컴퓨터에서 옮겨 오시나요?")} <a href="/admin/restore">${v.t("Restore a backup", "백업 복원")}</a></p>
@endif
<ol class="first-steps">
  <li class="card">
    <h2>${v.t("Pick your games", "종목 고르기")} @template.parts.icon(name = "done")<span class="unseen">${v.t("Done", "완료")}</span></h2>
    <p class="muted">${v.t("The others stay out of your way.", "고르지 않은 종목은 보이지 않습니다.")}</p>
    <p>@for(KindPage kind : kinds)<span class="tag">${v.kind(kind.kind())}</span> @endfor</p>
    <a class="button" href="/settings">${v.t("Change them", "종목 바꾸기")}</a>
  </li>
  <li class="card" aria-current="${steps.hasPlayers() ? null : "step"}">
    <h2>${v.t("Add your players", "선수 등록")}@if(steps.hasPlayers()) @template.parts.icon(name = "done")<span class="unseen">${v.t("Done", "완료")}</span>@endif</h2>
    <p class="muted">${v.t("Paste their names from a chat or a spreadsheet. Each gets a code to sign in with.", "채팅방이나 엑셀의 명단을 붙여 넣으세요. 한 사람씩 로그인 코드가 나옵니다.")}</p>
    @if(steps.group() == null)
      <form data-api="POST /groups" data-then="/groups/{id}/roster">
        <label>${v.t("Their club or class", "모임 또는 학급 이름")} <input name="name" value="${v.club().name()}" required maxlength="100" autocomplete="off"></label>
        @template.parts.alert(v = v)
        <button class="large ${steps.hasPlayers() ? "" : "primary"}">${v.t("Paste the names", "명단 붙여 넣기")} @template.parts.icon(name = "go")</button>
      </form>
    @else
      <a class="button large ${steps.hasPlayers() ? "" : "primary"}" href="/groups/${steps.group().id().toString()}/roster">${v.t("Paste the names", "명단 붙여 넣기")}</a>
    @endif
  </li>
  <li class="card" aria-current="${steps.hasPlayers() ? "step" : null}">
    <h2>${v.t("Put up a score", "점수 올리기")}</h2>
    <p class="muted">${v.t("Start in whichever way suits you.", "편한 방법으로 시작하세요.")}</p>
    <ul class="rows" id="start">
      @if(steps.group() != null && v.offers("typing") && !v.holdsCompetitions())
        @template.parts.way(href = "/groups/" + steps.group().id() + "/assignment", icon = "edit", title = v.t("Set an assignment", "과제 내기"), about = v.t("The same lines for all", "모두에게 같은 글"))
      @endif
      @template.home.kinds(v = v, kinds = kinds)
      @if(v.holdsCompetitions())
        @template.parts.way(href = "/competitions", icon = "trophy", title = v.t("Set up a league", "대회 만들기"), about = v.t("Or a club night, or a knockout", "정기전, 리그, 토너먼트"))
      @endif
      @template.parts.way(href = "/files", icon = "history", title = v.t("Bring in old scores", "지난 기록 가져오기"), about = v.t("From a spreadsheet", "엑셀 파일에서"))
    </ul>
  </li>
</ol>
