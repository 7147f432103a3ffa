@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@param Visit v
@param CompetitionPages.Sheet page
!{var season = page.season(); var format = season.state().format(); var referee = v.is(Role.REFEREE);}
@if(!format.pairsSides())
  !{var night = page.path() + "/fixtures/" + season.fixtures().get(0).id();}
  <p class="actions"><a class="button ${referee ? "primary" : ""}" href="${night}">${referee ? v.t("Enter scores", "점수 입력") : v.t("The score grid", "점수표")}</a></p>
@elseif(format.goesByRounds())
  !{var due = season.fixtures().stream().filter(fixture -> !fixture.isFinished()).mapToInt(Fixture::round).min().orElse(season.rounds() + 1);}
  !{var undrawn = format.positionRounds().stream().filter(round -> round < due && season.round(round).isEmpty()).findFirst().orElse(null);}
  @if(undrawn != null && referee)
    <form class="screen-only" data-api="POST ${page.path()}/rounds/${undrawn}/draw">
      @template.parts.alert(v = v)
      <p><button class="primary">${v.t("Draw round {0} from the table", "{0}라운드 대진을 순위대로 정하기", undrawn)}</button></p>
    </form>
  @elseif(v.caller() != null && due <= season.rounds())
    <nav class="screen-only" aria-label="${v.t("Fixtures to enter", "입력할 경기")}">
      <h2>${v.t("To enter: round {0}", "입력할 경기: {0}라운드", due)}</h2>
      <div class="tabs">
        @for(Fixture fixture : season.round(due))
          @if(!fixture.isFinished())<a href="${page.path()}/fixtures/${fixture.id()}">${String.join(v.t(" v ", " 대 "), fixture.entrants().stream().map(page.named()::nameOf).toList())}</a>@endif
        @endfor
      </div>
    </nav>
  @endif
@endif
