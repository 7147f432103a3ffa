@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@import dev.scorebook.web.competitions.FixturePage
@import java.util.Comparator
@param Visit v
@param CompetitionPages.Sheet page
!{var named = page.named(); var due = page.due(); var called = due.stream().filter(one -> page.season().stationOf(one.fixture()) != null).count();}
!{var most = !page.tv() ? 16 : called > 3 ? Math.min(6, called) : 3;}
@for(Fixture fixture : page.season().entered())
  @if(fixture.conflict())
    <p class="confirm"><a href="${page.path()}/fixtures/${fixture.id()}">${v.t("The result of {0} has changed, and the bracket has played on. A referee has to settle it.",
      "{0} 결과가 바뀌었는데 다음 경기가 이미 시작되었습니다. 심판이 정리해야 합니다.", page.season().titleOf(fixture))}</a></p>
  @elseif(fixture.through() != null && fixture.through() != (fixture.winner() == null ? Fixture.NOBODY : fixture.winner().intValue()))
    <p class="muted"><a href="${page.path()}/audit">${v.t("{0} now has another result. A referee let the bracket stand.",
      "{0} 결과가 바뀌었지만, 심판이 대진을 그대로 두었습니다.", page.season().titleOf(fixture))}</a></p>
  @endif
@endfor
@if(page.season().status().equals("finished"))
  !{var champion = named.standings().champion();}
  @if(champion.isPresent())
    <p class="panel lit champion">@template.parts.icon(name = "trophy") ${v.t("Champion: {0}", "우승: {0}", champion.get())}</p>
  @else
    <p class="panel champion">${v.t("No champion: the final was not played.", "결승이 열리지 않아 우승자가 없습니다.")}</p>
  @endif
@elseif(!due.isEmpty() && !page.season().state().cancelled())
  !{var own = FixturePage.nextFor(v, named).stream().map(one -> one.fixture().key()).toList();}
  <ul class="fixtures calls screen-only" aria-label="${v.t("Next up", "다음 경기")}">
    @for(FixturePage next : due.stream().sorted(Comparator.comparing(one -> page.tv() || !own.contains(one.fixture().key()))).limit(most).toList())
      !{var fixture = next.fixture(); var title = next.title(v); var lit = !page.tv() && own.contains(fixture.key());}
      <li>
        <form class="fixture ${lit ? "lit" : ""}" data-api="POST ${page.path()}/fixtures/${fixture.id()}/games" data-then="/games/{id}">
          !{var station = page.season().stationOf(fixture);}
          <div>
            <span class="label">@if(station != null)<b class="tag won">${station}</b>@else${v.t("Next", "다음")} ·@endif ${next.place(v)}</span>
            <a href="${next.path()}">${title}</a> @template.parts.alert(v = v)
          </div>
          <input type="hidden" name="slot" value="${fixture.slots()}" data-number>
          @if(page.isOpen() && next.mayStart(v))<button class="primary" aria-label="${v.t("Start {0}", "{0} 시작", title)}">${v.t("Start", "시작")}</button>@endif
        </form>
      </li>
    @endfor
  </ul>
@endif
