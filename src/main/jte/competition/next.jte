@import dev.scorebook.competition.season.Agenda
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@import dev.scorebook.web.competitions.FixturePage
@import java.util.List
@param Visit v
@param CompetitionPages.Sheet page
!{var season = page.season(); var format = season.state().format(); var referee = v.is(Role.REFEREE);}
@if(!format.pairsSides())
  !{var night = page.path() + "/fixtures/" + season.fixtures().get(0).id();}
  <p class="actions"><a class="button ${referee && season.status().equals("playing") ? "primary" : ""}" href="${night}">${referee ? v.t("Enter scores", "점수 입력") : v.t("The score grid", "점수표")}</a>
    @if(season.state().created().group() != null && season.lastRoundBegun() > 0)
      <a class="button" href="/groups/${season.state().created().group().toString()}/nights/${season.state().dateOf(1).toString()}?kind=${season.state().created().kind()}">${v.t("Awards", "시상")}</a>
    @endif
  </p>
@elseif(format.goesByRounds())
  !{var agenda = new Agenda(season); var undrawn = agenda.undrawn(agenda.dueRound()); var own = page.latest() ? FixturePage.nextFor(v, page.named()) : List.<FixturePage>of();}
  @if(undrawn.isPresent() && referee)
    <form class="screen-only" data-api="POST ${page.path()}/rounds/${undrawn.get()}/draw">
      @template.parts.alert(v = v)
      <button class="primary">${v.t("Draw round {0} from the table", "{0}라운드 대진을 순위대로 정하기", undrawn.get())}</button>
    </form>
  @endif
  !{var cards = page.thisWeek(v, own);}
  @if(!cards.isEmpty())
    <ul class="fixtures screen-only" id="this-week" aria-label="${v.t("Round {0}", "{0}라운드", page.week())}">
      @for(int at = 0; at < cards.size(); at++)
        !{var one = cards.get(at); var mine = at < own.size();}
        <li>@template.competition.fixtureCard(v = v, page = one, own = mine, lit = at == 0 && (mine || (referee && !one.fixture().isFinished())))</li>
      @endfor
    </ul>
  @endif
@endif
