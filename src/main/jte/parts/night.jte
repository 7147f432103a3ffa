@import dev.scorebook.game.GameView
@import dev.scorebook.game.Status
@import dev.scorebook.web.GroupPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.time.LocalDate
@import java.util.HashSet
@import java.util.List
@param Visit v
@param GroupPages.Sheet page
@param String day
@param List<GameView> games
!{var bySeries = page.rules().scoresAddUp() && page.rules().mostSeats() > 1; var series = bySeries ? page.series(games) : List.<GroupPages.Series>of(); var lineups = new HashSet<String>();}
!{var tonight = day.equals(page.nights().keySet().iterator().next()) && page.rules().mostSeats() > 1 && v.caller() != null;}
<h2>${day}</h2>
@if(!series.isEmpty())
  <table class="night">
    <thead><tr><th>${v.t("Player", "선수")}</th><th>${v.t("Games", "게임")}</th><th class="number">${v.t("Series", "합계")}</th></tr></thead>
    <tbody>
      @for(GroupPages.Series own : series)
        <tr>
          <td>${own.player().name()}</td>
          <td><span class="scores">@for(GroupPages.Scored one : own.games())<span><a href="/games/${one.game().id().toString()}/replay">${one.seat().result()}</a> @template.parts.flags(v = v, status = Status.FINISHED, disputed = one.game().disputed())@if(!one.seat().enteredBy().isEmpty()) <span class="muted small">(${Words.enteredBy(v, one.seat().enteredBy())})</span>@endif</span>@endfor</span></td>
          <td class="number"><b>${own.total()}</b></td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
<%-- The newest game of each line-up can be followed by another, unless a fixture says what is next. --%>
!{var followed = games.stream().filter(game -> tonight && lineups.add(Words.names(game)) && game.status() != Status.PLAYING && game.competition() == null).toList();}
!{var listed = games.stream().filter(game -> !bySeries || game.status() != Status.FINISHED || (followed.contains(game) && (game.seats().size() > 1 || day.equals(LocalDate.now(v.zone()).toString())))).toList();}
@if(!listed.isEmpty())
  <ul class="rows ${bySeries ? "screen-only" : ""}">
    @for(GameView game : listed)
      <li>
        <div class="entry">
          <div>
            <a class="scores" href="/games/${game.id().toString()}${game.status() == Status.PLAYING ? "" : "/replay"}">@template.parts.lineup(v = v, game = game)</a>
            @template.parts.flags(v = v, status = game.status(), disputed = game.disputed())
          </div>
          @if(followed.contains(game))<button type="button" class="screen-only" hx-post="/games/${game.id().toString()}/rematch" hx-swap="none">${v.t("Next game", "다음 게임")}</button>@endif
        </div>
      </li>
    @endfor
  </ul>
@endif
