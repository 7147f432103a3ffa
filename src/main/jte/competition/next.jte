@import dev.scorebook.competition.season.Agenda
@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param CompetitionPages.Sheet page
!{var season = page.season(); var format = season.state().format(); var referee = v.is(Role.REFEREE); var own = FixturePage.nextFor(v, page.named());}
@template.competition.own(v = v, fixtures = own)
@if(!format.pairsSides())
  !{var night = page.path() + "/fixtures/" + season.fixtures().get(0).id();}
  <p class="actions"><a class="button ${referee ? "primary" : ""}" href="${night}">${referee ? v.t("Enter scores", "점수 입력") : v.t("The score grid", "점수표")}</a></p>
@elseif(format.goesByRounds() && v.caller() != null && (referee || own.isEmpty()))
  !{var agenda = new Agenda(season); int round = agenda.dueRound(); var undrawn = agenda.undrawn(round); var due = agenda.due(round);}
  @if(undrawn.isPresent() && referee)
    <form class="screen-only" data-api="POST ${page.path()}/rounds/${undrawn.get()}/draw">
      @template.parts.alert(v = v)
      <p><button class="primary">${v.t("Draw round {0} from the table", "{0}라운드 대진을 순위대로 정하기", undrawn.get())}</button></p>
    </form>
  @elseif(!due.isEmpty())
    <nav class="screen-only" aria-label="${v.t("Fixtures to enter", "입력할 경기")}">
      <h2>${round > season.rounds() ? v.t("To enter", "입력할 경기") : v.t("To enter: round {0}", "입력할 경기: {0}라운드", round)}</h2>
      <div class="tabs">
        @for(Fixture fixture : due)
          !{var one = new FixturePage(page.named(), fixture);}
          <a href="${one.path()}">${one.title(v)}${one.isMoved() ? " (" + season.dateOf(fixture) + ")" : ""}</a>
        @endfor
      </div>
    </nav>
  @endif
@elseif(format.playsOffTies() && referee && season.status().equals("playing"))
  <p class="actions">
    <a class="button" href="${page.path()}/manage#add-entrant">${v.t("Add a latecomer", "늦게 온 참가자 추가")}</a>
    <a class="button" href="${page.path()}/manage#entrants">${v.t("Withdraw someone", "중도 기권 처리")}</a>
  </p>
@endif
