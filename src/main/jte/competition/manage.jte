@import dev.scorebook.competition.CompetitionView
@import dev.scorebook.competition.NamedSeason
@import dev.scorebook.competition.season.CompetitionFormat
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import java.util.Objects
@param Visit v
@param NamedSeason page
!{var view = page.view(); var state = page.season().state(); var path = "/competitions/" + page.id(); var rules = state.terms(page.season().lastRoundBegun() + 1); var meet = state.format() == CompetitionFormat.MEET; var open = meet || page.season().lastRoundBegun() == 0;}
!{int next = Math.min(page.season().rounds(), page.season().lastRoundBegun() + 1); var hint = rules.games() != null ? v.t("Players, one a line: name, average, handicap. A guest is Name (guest)", "선수 (한 줄에 이름, 에버, 핸디). 게스트는 이름(게스트)") : v.t("Players, one a line", "선수 (한 줄에 한 명)");}
@template.layout(v = v, title = v.t("Manage: {0}", "관리: {0}", page.name()), body = @`
  <div class="heading">
    <h1>${page.name()}</h1>
    <nav class="links" aria-label="${v.t("This competition", "이 대회")}"><a href="${path}">${v.t("Back to the competition", "대회로")}</a></nav>
  </div>
  <form class="card inline" data-api="PATCH ${path}">
    <label class="grow">${v.t("Name", "이름")} <input name="name" value="${page.name()}" required maxlength="100"></label>
    <button>${v.t("Rename", "이름 바꾸기")}</button>
    @template.parts.alert(v = v)
  </form>
  <form class="card" data-module="league" data-api="PATCH ${path}/rounds/{round}" data-then="${path}">
    <h2>${meet ? v.t("Date", "날짜") : v.t("Move a round, and those after it", "라운드 날짜 옮기기 (이후 라운드도 함께)")}</h2>
    <div class="inline">
      <label hidden="${meet}">${v.t("Round", "라운드")} <select name="round" data-in-path>@for(int round = 1; round <= page.season().rounds(); round++)<option value="${round}" data-earliest="${round > 1 ? state.dateOf(round - 1).toString() : ""}" selected="${round == next}">${round} · ${state.dateOf(round).toString()}</option>@endfor</select></label>
      <label>${v.t("To", "새 날짜")} <input name="date" type="date" required></label>
      <button>${v.t("Move", "옮기기")}</button>
      @template.parts.alert(v = v)
    </div>
    @if(page.season().lastRoundBegun() > 0)<p class="muted">${v.t("Games that are already entered keep their own dates.", "이미 입력한 게임의 날짜는 바뀌지 않습니다.")}</p>@endif
  </form>
  @if(state.format() != CompetitionFormat.KNOCKOUT)
    <details class="card">
      <summary>${v.t("Change the rules", "규칙 바꾸기")}</summary>
      <form data-only-changed="rules" data-api="POST ${path}/rules" data-then="${path}">
        <div class="inline">
          @if(state.byTotals())
            <input type="hidden" name="rules" value='{"handicap": null}' data-json>
            @template.competition.handicapFields(v = v, handicap = rules.handicap())
          @endif
          @if(rules.teamSize() != null)
            @template.competition.number(label = v.t("Absentee's penalty", "불참 감점"), name = "absentPenalty", value = rules.absentPenalty())
            @template.competition.number(label = v.t("Vacancy's score", "결원 점수"), name = "vacancyScore", value = rules.vacancyScore())
            @template.competition.number(label = v.t("Games on the entering average", "시작 에버 적용 게임 수"), name = "enteringGames", value = rules.enteringGames())
            @template.competition.number(label = v.t("Points a game", "게임 승점"), name = "points.game", value = rules.points().game())
            @template.competition.number(label = v.t("Points a series", "합계 승점"), name = "points.series", value = rules.points().series())
            @template.competition.number(label = v.t("Points a player's game", "개인 게임 승점"), name = "points.playerGame", value = rules.points().playerGame())
            @template.competition.number(label = v.t("Points a player's series", "개인 합계 승점"), name = "points.playerSeries", value = rules.points().playerSeries())
          @elseif(!meet)
            @template.competition.number(label = v.t("Points a match", "매치 승점"), name = "points.match", value = rules.points().match())
            @template.competition.number(label = v.t("Points a win", "승리 승점"), name = "points.win", value = rules.points().win())
            @template.competition.number(label = v.t("Points a draw", "무승부 승점"), name = "points.draw", value = rules.points().draw())
          @endif
        </div>
        <div class="inline">
          <label class="figure" hidden="${meet}">${v.t("From round", "적용 시작 라운드")} <input name="fromRound" type="number" min="1" max="${page.season().rounds()}" value="${next}" required data-number></label>
          @template.parts.reason(label = v.t("Reason", "사유"))
          <button>${v.t("Change them", "바꾸기")}</button>
          @template.parts.alert(v = v)
        </div>
      </form>
    </details>
  @endif
  <h2>${v.t("Entrants", "참가자")}</h2>
  @for(CompetitionView.Entrant entrant : view.entrants())
    <details class="card">
      <summary>${entrant.entrant()}. ${entrant.name()}</summary>
      <form data-api="PATCH ${path}/entrants/${entrant.entrant()}">
        <label>${v.t("A new name", "새 이름")} <input name="name" maxlength="100" placeholder="${entrant.name()}" data-optional></label>
        <label>${hint} <textarea name="players" rows="${entrant.players().size() + 1}" required data-roster="${Json.write(entrant.players())}">@for(var player : entrant.players())${player.name()}${Boolean.TRUE.equals(player.guest()) ? v.t(" (guest)", " (게스트)") : ""}${player.average() == null && player.handicap() == null ? "" : ", " + Objects.toString(player.average(), "")}${player.handicap() == null ? "" : ", " + player.handicap()}${"\n"}@endfor</textarea></label>
        <p class="muted">${v.t("Another name in this list is another player. To correct a spelling, an admin renames the player under Manage on their page:", "이 명단에서 이름을 바꾸면 다른 선수가 됩니다. 잘못 쓴 이름은 관리자가 선수 화면의 관리에서 고칩니다:")} @for(var player : entrant.players())<a href="/players/${player.id().toString()}">${player.name()}</a> @endfor</p>
        @template.parts.alert(v = v)
        <button>${v.t("Save", "저장")}</button>
      </form>
      @if(open)
        <form data-api="DELETE ${path}/entrants/${entrant.entrant()}" data-confirm="${v.t("Withdraw {0}?", "{0} 참가를 취소할까요?", entrant.name())}">
          @template.parts.alert(v = v)
          <button class="danger">${v.t("Withdraw", "참가 취소")}</button>
        </form>
      @endif
    </details>
  @endfor
  @if(open)
    <form class="card" data-api="POST ${path}/entrants">
      <h2>${v.t("Add an entrant", "참가자 추가")}</h2>
      @if(!meet)
        <p class="muted">${v.t("The fixtures are drawn again.", "대진이 다시 짜입니다.")}</p>
        <label>${v.t("Team's name (optional)", "팀 이름 (선택)")} <input name="name" maxlength="100" data-optional></label>
      @endif
      <label>${hint} <textarea name="players" rows="2" required data-roster="[]"></textarea></label>
      @template.parts.alert(v = v)
      <button>${v.t("Add", "추가")}</button>
    </form>
  @endif
  @if(!state.cancelled())
    <details class="card">
      <summary>${v.t("Cancel this competition", "대회 취소")}</summary>
      <form class="inline" data-api="POST ${path}/cancel" data-then="${path}" data-confirm="${v.t("Cancel it for good? Its games stay.", "대회를 취소할까요? 되돌릴 수 없고, 게임 기록은 남습니다.")}">
        @template.parts.reason(label = v.t("Why", "취소 사유"))
        <button class="danger">${v.t("Cancel it", "취소하기")}</button>
        @template.parts.alert(v = v)
      </form>
    </details>
  @endif
`)
