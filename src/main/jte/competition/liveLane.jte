@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param FixturePage page
@param boolean own
!{var fixture = page.fixture();}
@if(page.mayStart(v) && !fixture.isFinished())
  <details class="card" id="live-lane" open="${own}" data-me="${own ? v.name() : null}">
    <summary>${v.t("Score a lane live", "레인에서 실시간 입력")}</summary>
    <form data-api="POST ${page.path()}/games" data-then="/games/{id}">
      <p class="muted">${v.t("Tick who is on the lane. Their cells fill as they bowl.", "이 레인에서 치는 선수를 고르세요. 치는 대로 칸이 채워집니다.")}</p>
      <div class="picks picked" data-lane></div>
      <div class="inline">
        <label>${v.t("Game", "게임")} <select name="slot" data-number>@for(int slot = 1; slot <= fixture.slots(); slot++)<option>${slot}</option>@endfor</select></label>
        <button class="primary">${v.t("Start", "시작")}</button>
        @template.parts.alert(v = v)
      </div>
    </form>
  </details>
@endif
