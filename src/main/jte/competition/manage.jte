@import dev.scorebook.competition.CompetitionView
@import dev.scorebook.competition.season.Pools
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.ManagePage
@param Visit v
@param ManagePage.Managing page
!{var named = page.named(); var state = named.season().state(); var path = page.path(); var meet = !state.format().pairsSides();}
!{int begun = named.season().lastRoundBegun(); int next = Math.min(named.season().rounds(), begun + 1);}
@template.layout(v = v, slim = true, title = v.t("Manage: {0}", "관리: {0}", named.name()), body = @`
  <div class="hero">
    <nav class="back" aria-label="${v.t("This competition", "이 대회")}">
      <a href="${path}">@template.parts.icon(name = "back") ${v.t("Back to the competition", "대회로")}</a>
    </nav>
    <h1>${named.name()}</h1>
  </div>
  @if(page.chosen() != null)
    <p class="good" id="saved">${v.t("{0} is saved.", "{0}: 저장했습니다.", page.chosen().name())} @if(state.format().goesByRounds())${page.fromWhen(page.chosen(), v)}@endif</p>
  @endif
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
  <h2 id="entrants">${v.t("Entrants", "참가자")}</h2>
  <p class="muted">${v.t("Choose one to change its players or its name, or to withdraw it.", "선수나 이름을 바꾸거나 참가를 취소하려면 참가자를 고르세요.")}</p>
  <ul class="rows">
    @for(CompetitionView.Entrant entrant : named.entrants())
      !{var players = entrant.players().stream().map(CompetitionView.Entered::name).toList();}
      <li>
        <a href="${path}/manage?entrant=${entrant.entrant()}">
          <b>${entrant.entrant()}. ${entrant.name()}</b> @if(page.hasWithdrawn(entrant))<span class="tag">${v.t("withdrawn", "중도 기권")}</span>@endif
          @if(!String.join(" & ", players).equals(entrant.name()))<div class="muted">${String.join(", ", players)}</div>@endif
        </a>
      </li>
    @endfor
  </ul>
  !{var closed = page.whyNoLatecomer();}
  <form class="card" id="add-entrant" data-api="POST ${path}/entrants">
    <h2>${page.isOpen() ? v.t("Add an entrant", "참가자 추가") : v.t("A latecomer", "늦게 온 참가자")}</h2>
    @if(closed != null)
      <p class="muted">${Html.sentence(v.t(closed))}</p>
    @else
      @if(!meet)
        <p class="muted">${page.isOpen() ? v.t("The fixtures are drawn again.", "대진이 다시 짜입니다.") : v.t("They take the place of a bye, and the draw stands.", "부전 자리에 들어가고, 대진은 그대로입니다.")}</p>
        <label>${v.t("Team's name (optional)", "팀 이름 (선택)")} <input name="name" maxlength="100" data-optional></label>
      @endif
      @if(state.entrants().stream().anyMatch(entrant -> entrant.pool() != null))
        <label>${v.t("Pool", "조")} <select name="pool">@for(int pool = 0; pool < state.pools().size(); pool++)<option>${Pools.letter(pool)}</option>@endfor</select></label>
      @endif
      @template.competition.rosterField(v = v, named = page.named())
      @template.parts.alert(v = v)
      <button>${v.t("Add", "추가")}</button>
    @endif
  </form>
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
