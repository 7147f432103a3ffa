@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param FixturePage page
!{var fixture = page.fixture(); var state = page.season().state(); var meet = !state.format().pairsSides(); var home = "/competitions/" + page.named().id();}
!{var title = page.title(v); var referee = page.edits(v); var date = page.date().toString();}
@template.layout(v = v, slim = true, title = state.format().playsOffTies() ? page.place(v) + ": " + title : title, body = @`
  <div class="hero">
    <nav class="back" aria-label="${v.t("This competition", "이 대회")}">
      <a href="${home}">@template.parts.icon(name = "back") ${meet ? v.t("Results", "순위 보기") : page.named().name()}</a>
    </nav>
    <h1>${title}</h1>
    !{var lane = fixture.lanes();}
    <p class="muted">
      @if(!meet)${page.place(v)} · @endif${date}@if(page.isMoved()) ${v.t("(moved from {0})", "(원래 {0})", state.dateOf(fixture.round()))}@endif
      @if(page.season().stationOf(fixture) != null) · ${page.season().stationOf(fixture)}@endif
      @if(lane != null) · ${v.t("Lanes {0}–{1}", "{0}–{1} 레인", lane, lane + 1)}@endif
    </p>
  </div>
  @if(fixture.conflict())@template.competition.settle(v = v, page = page)@endif
  @if(state.format().playsOffTies() && fixture.slots() > 1)<p class="confirm">${v.t("After a tie, game {0} alone decides.", "비겼으므로 {0}번째 게임만으로 승부를 가립니다.", fixture.slots())}</p>@endif
  @if(fixture.status() == Fixture.Progress.WAITING)
    <p class="empty">${v.t("This is played once both sides are known.", "양쪽이 정해지면 시작할 수 있습니다.")}</p>
  @elseif(state.byTotals())
    @if(!meet)@template.competition.walkover(v = v, page = page)@endif
    @if(fixture.cells().findAny().isPresent() || meet)@template.competition.grid(v = v, page = page)@endif
  @else
    @template.competition.card(v = v, page = page)
  @endif
  @if(referee && meet)
    <form class="card" data-api="POST ${home}/entrants">
      <h2>${v.t("Someone else has come", "참가자 추가")}</h2>
      <div class="inline">
        <label class="grow">${v.t("Name", "이름")} <input name="players.0.name" required maxlength="100" list="names" data-names autocomplete="off"></label>
        <label class="figure">${v.t("Average", "에버")} <input name="players.0.average" type="number" data-number></label>
        <label class="figure">${v.t("Handicap", "핸디")} <input name="players.0.handicap" type="number" data-number></label>
        <label class="toggle"><input name="players.0.guest" type="checkbox"> ${v.t("Guest", "게스트")}</label>
        <button>${v.t("Add", "추가")}</button>
        @template.parts.alert(v = v)
      </div>
    </form>
  @elseif(referee)
    @if(state.format().goesByRounds() && (state.byTotals() || !page.words().isBye()))
      <details class="card" id="move">
        <summary>${v.t("Move this fixture", "이 경기만 날짜 옮기기")}</summary>
        <form class="inline" data-api="PATCH ${page.path()}">
          <label>${v.t("New date", "새 날짜")} <input name="date" type="date" value="${date}" required></label>
          <button>${v.t("Move it", "옮기기")}</button>
          @template.parts.alert(v = v)
        </form>
        <p class="muted">${v.t("It stays in round {0}, which is on {1}.", "{0}라운드({1}) 경기로 계속 집계됩니다.", fixture.round(), state.dateOf(fixture.round()))}</p>
      </details>
    @endif
    @if(fixture.entrants().size() == 2 || (state.format().playsOffTies() && !fixture.entrants().isEmpty()))@template.competition.forfeit(v = v, page = page)@endif
  @endif
  <datalist id="names"></datalist>
`)
