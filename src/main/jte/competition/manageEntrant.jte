@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.ManagePage
@param Visit v
@param ManagePage.Managing page
!{var named = page.named(); var state = page.season().state(); var entrant = page.chosen(); var league = state.format().goesByRounds();}
!{var api = page.path() + "/entrants/" + entrant.entrant(); var back = page.path() + "/manage"; var size = state.terms(1).teamSize();}
@template.layout(v = v, slim = true, title = v.t("Manage: {0}", "관리: {0}", entrant.name()), body = @`
  <div class="hero">
    <nav class="back" aria-label="${v.t("This competition", "이 대회")}">
      <a href="${back}#entrants">@template.parts.icon(name = "back") ${v.t("Back to the entrants", "참가자 목록으로")}</a>
    </nav>
    <h1>${entrant.name()}</h1>
  </div>
  <form class="card" data-api="PATCH ${api}" data-then="${back}?saved=${entrant.entrant()}">
    <p class="confirm" id="from-when">${page.fromWhen(entrant, v)}</p>
    @template.competition.rosterField(v = v, named = named, players = entrant.players())
    @if(league)
      <p class="muted">
        @if(size != null)${v.t("They play in this order, {0} a side, and the rest are reserves.", "위에서부터 {0}명이 이 순서로 치고, 나머지는 후보입니다.", size)}@endif
        ${v.t("To transfer a player, take them off their old team first. Their average and handicap follow them.", "이적은 먼저 이전 팀 명단에서 뺀 뒤 새 팀에 넣습니다. 에버와 핸디는 선수를 따라갑니다.")}
      </p>
    @endif
    @if(league && state.byTotals() && page.season().lastRoundBegun() > 0)
      <label>${v.t("Averages and handicaps hold", "에버와 핸디 적용 시점")}
        <select name="fromRound" data-number>
          <option value="">${v.t("from the next fixture", "다음 경기부터")}</option>
          @for(int round = page.season().lastRoundBegun(); round >= 1; round--)
            <option value="${round}">${v.t("from round {0}, to correct a slip", "{0}라운드부터 (잘못 적은 값 정정)", round)}</option>
          @endfor
        </select>
      </label>
      <p class="muted">
        ${v.t("An entering average counts only for a player’s first {0} games. To correct one after that, choose the round that they began in.",
          "시작 에버는 처음 {0}게임에만 쓰입니다. 그 뒤에 고치려면 그 선수가 처음 친 라운드를 고르세요.", state.terms(Integer.MAX_VALUE).enteringGames())}
      </p>
    @endif
    <label>${v.t("A new name", "새 이름")} <input name="name" maxlength="100" placeholder="${entrant.name()}" data-optional></label>
    @template.parts.alert(v = v)
    <button class="primary">${v.t("Save", "저장")}</button>
    <p class="muted">
      ${v.t("Another name in this list is another player. To correct a spelling, an admin renames the player under Manage on their page:",
        "이 명단에서 이름을 바꾸면 다른 선수가 됩니다. 잘못 쓴 이름은 관리자가 선수 화면의 관리에서 고칩니다:")}
      @for(var player : entrant.players())<a href="/players/${player.id().toString()}">${player.name()}</a> @endfor
    </p>
  </form>
  @if(page.hasWithdrawn(entrant))
    <form class="card" data-api="DELETE ${api}/withdraw" data-then="${back}#entrants" data-grave>
      <p>${v.t("They have withdrawn, and forfeit each fixture that had not begun.", "중도 기권해서, 시작하지 않았던 경기는 모두 기권입니다.")}</p>
      @template.parts.alert(v = v)
      <button>${v.t("Take them back in", "복귀시키기")}</button>
    </form>
  @elseif(page.isOpen())
    @template.parts.act(v = v, api = "DELETE " + api, then = back + "#entrants", text = v.t("Withdraw", "참가 취소"),
      confirm = v.t("Withdraw {0}?", "{0} 참가를 취소할까요?", entrant.name()))
  @else
    <form class="card" data-api="POST ${api}/withdraw" data-then="${back}#entrants" data-grave>
      <p>${v.t("If they withdraw, they forfeit each fixture that has not begun. What they have played stands.", "중도 기권하면 아직 시작하지 않은 경기는 모두 기권이 됩니다. 이미 한 경기는 그대로입니다.")}</p>
      @template.parts.alert(v = v)
      <button class="danger">${v.t("Withdraw", "중도 기권")}</button>
    </form>
  @endif
`)
