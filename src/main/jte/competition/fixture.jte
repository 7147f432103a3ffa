@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@import java.util.Objects
@param Visit v
@param FixturePage page
!{var fixture = page.fixture(); var state = page.season().state(); var meet = !state.format().pairsSides(); var home = "/competitions/" + page.named().id();}
!{var title = page.title(v); var referee = page.edits(v);}
@template.layout(v = v, title = title, body = @`
  <div class="heading">
    <h1>${title}</h1>
    <nav class="links" aria-label="${v.t("This competition", "이 대회")}"><a href="${home}">${meet ? v.t("Results", "순위 보기") : page.named().name()}</a></nav>
  </div>
  !{var lane = fixture.lanes();}
  <p class="muted">@if(!meet)${fixture.id()} · @endif${page.season().dateOf(fixture).toString()}@if(lane != null) · ${v.t("Lanes {0}–{1}", "{0}–{1} 레인", lane, lane + 1)}@endif</p>
  @for(int entrant : fixture.forfeits())<p class="confirm">${v.t("{0} forfeited.", "{0} 기권.", page.named().nameOf(entrant))}</p>@endfor
  @if(fixture.conflict())@template.competition.settle(v = v, page = page)@endif
  @if(state.format().playsOffTies() && fixture.slots() > 1)<p class="confirm">${v.t("After a tie, game {0} alone decides.", "비겼으므로 {0}번째 게임만으로 승부를 가립니다.", fixture.slots())}</p>@endif
  @if(fixture.status() == Fixture.Progress.WAITING)
    <p class="empty">${v.t("This is played once both sides are known.", "양쪽이 정해지면 시작할 수 있습니다.")}</p>
  @elseif(state.byTotals())
    @template.competition.grid(v = v, page = page)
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
  @elseif(referee && fixture.entrants().size() == 2)
    <details class="card">
      <summary>${v.t("Forfeit", "기권")}</summary>
      <form class="inline" data-api="POST ${page.path()}/forfeit">
        <label class="grow">${v.t("Who forfeits", "기권하는 편")}
          <select name="entrant" data-number>
            <option value="">${v.t("Nobody", "없음")}</option>
            @for(int entrant : fixture.entrants())
              <option value="${entrant}" disabled="${!page.may(v, rights -> rights.mayForfeit(fixture, entrant))}"
                selected="${fixture.forfeits().contains(entrant)}">${page.named().nameOf(entrant)}</option>
            @endfor
          </select>
        </label>
        @template.parts.reason(label = v.t("Why", "기권 사유"))
        <button>${v.t("Record it", "기록하기")}</button>
        @template.parts.alert(v = v)
      </form>
    </details>
  @endif
  <datalist id="names"></datalist>
`)
