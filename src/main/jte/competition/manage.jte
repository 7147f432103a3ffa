@import dev.scorebook.competition.CompetitionView
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.OrganiserPages
@param Visit v
@param OrganiserPages.Managing page
!{var named = page.named(); var state = named.season().state(); var path = "/competitions/" + named.id(); var meet = !state.format().pairsSides(); var hint = page.hint(v);}
!{int begun = named.season().lastRoundBegun(); int next = Math.min(named.season().rounds(), begun + 1); var open = meet || begun == 0;}
@template.layout(v = v, title = v.t("Manage: {0}", "관리: {0}", named.name()), body = @`
  <div class="heading">
    <h1>${named.name()}</h1>
    <nav class="links" aria-label="${v.t("This competition", "이 대회")}"><a href="${path}">${v.t("Back to the competition", "대회로")}</a></nav>
  </div>
  <form class="card inline" data-api="PATCH ${path}">
    <label class="grow">${v.t("Name", "이름")} <input name="name" value="${named.name()}" required maxlength="100"></label>
    <button>${v.t("Rename", "이름 바꾸기")}</button>
    @template.parts.alert(v = v)
  </form>
  <form class="card" data-module="league" data-api="PATCH ${path}/rounds/{round}" data-then="${path}">
    <h2>${meet ? v.t("Date", "날짜") : v.t("Move a round, and those after it", "라운드 날짜 옮기기 (이후 라운드도 함께)")}</h2>
    <div class="inline">
      <label hidden="${meet}">${v.t("Round", "라운드")}
        <select name="round" data-in-path>
          @for(int round = 1; round <= named.season().rounds(); round++)
            <option value="${round}" data-earliest="${round > 1 ? state.dateOf(round - 1).toString() : ""}" selected="${round == next}">${round} · ${state.dateOf(round).toString()}</option>
          @endfor
        </select>
      </label>
      <label>${v.t("To", "새 날짜")} <input name="date" type="date" required></label>
      <button>${v.t("Move", "옮기기")}</button>
      @template.parts.alert(v = v)
    </div>
    @if(begun > 0)<p class="muted">${v.t("Games that are already entered keep their own dates.", "이미 입력한 게임의 날짜는 바뀌지 않습니다.")}</p>@endif
  </form>
  @if(state.takesRuleChanges())
    @template.competition.manageRules(v = v, page = named, next = next)
  @endif
  <h2>${v.t("Entrants", "참가자")}</h2>
  @for(CompetitionView.Entrant entrant : named.view().entrants())
    <details class="card">
      <summary>${entrant.entrant()}. ${entrant.name()}</summary>
      <form data-api="PATCH ${path}/entrants/${entrant.entrant()}">
        <label>${v.t("A new name", "새 이름")} <input name="name" maxlength="100" placeholder="${entrant.name()}" data-optional></label>
        <label>${hint}
          <textarea name="players" rows="${entrant.players().size() + 1}" required
            data-roster="${Json.write(entrant.players())}">@for(var player : entrant.players())${page.line(player, v)}@endfor</textarea>
        </label>
        <p class="muted">
          ${v.t("Another name in this list is another player. To correct a spelling, an admin renames the player under Manage on their page:",
            "이 명단에서 이름을 바꾸면 다른 선수가 됩니다. 잘못 쓴 이름은 관리자가 선수 화면의 관리에서 고칩니다:")}
          @for(var player : entrant.players())<a href="/players/${player.id().toString()}">${player.name()}</a> @endfor
        </p>
        @template.parts.alert(v = v)
        <button>${v.t("Save", "저장")}</button>
      </form>
      @if(open)
        @template.parts.act(v = v, api = "DELETE " + path + "/entrants/" + entrant.entrant(), text = v.t("Withdraw", "참가 취소"),
          confirm = v.t("Withdraw {0}?", "{0} 참가를 취소할까요?", entrant.name()))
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
