@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param CompetitionPages.Sheet page
!{var named = page.named(); var due = page.due();}
@for(Fixture fixture : page.season().fixtures())
  @if(fixture.conflict())
    <p class="confirm"><a href="${page.path()}/fixtures/${fixture.id()}">${v.t("The result of {0} has changed, and {1} has played on. A referee has to settle it.",
      "{0} 경기의 결과가 바뀌었는데 {1}의 다음 경기가 이미 시작되었습니다. 심판이 정리해야 합니다.", fixture.id(), named.nameOf(fixture.through()))}</a></p>
  @elseif(fixture.through() != null && !fixture.through().equals(fixture.winner()))
    <p class="muted"><a href="${page.path()}/audit">${v.t("{0} now has another result. A referee let the bracket stand, with {1} through.",
      "{0} 경기의 결과가 바뀌었지만, 심판이 {1} 진출로 대진을 유지했습니다.", fixture.id(), named.nameOf(fixture.through()))}</a></p>
  @endif
@endfor
@if(page.season().status().equals("finished"))
  <p class="good champion">${v.t("Champion: {0}", "우승: {0}", named.standings().champion().orElse("–"))}</p>
@elseif(!due.isEmpty() && !page.season().state().cancelled())
  <section class="screen-only">
    <h2>${v.t("Next up", "다음 경기")}</h2>
    <ul class="rows calls">
      @for(FixturePage next : due.subList(0, Math.min(due.size(), page.tv() ? 4 : 16)))
        !{var fixture = next.fixture(); var title = next.versus(v);}
        <li>
          <form class="entry" data-api="POST ${page.path()}/fixtures/${fixture.id()}/games" data-then="/games/{id}">
            <div><span class="muted">${fixture.id()}</span> <a href="${page.path()}/fixtures/${fixture.id()}">${title}</a> @template.parts.alert(v = v)</div>
            <input type="hidden" name="slot" value="${fixture.slots()}" data-number>
            @if(page.isOpen() && next.mayStart(v))<button class="primary" aria-label="${v.t("Start {0}", "{0} 시작", title)}">${v.t("Start", "시작")}</button>@endif
          </form>
        </li>
      @endfor
    </ul>
  </section>
@endif
