@import dev.scorebook.club.players.Player
@import dev.scorebook.query.ratings.Ratings
@import dev.scorebook.query.results.History
@import dev.scorebook.rules.Figures
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.List
@import java.util.Map
@import java.util.UUID
@param Visit v
@param Player player
@param List<History.Entry> games
@param Map<UUID, Ratings.Entry> ratings
<table class="history">
  <thead>
    <tr>
      <th class="wide">${v.t("Played", "일시")}</th>
      <th class="number">${v.t("Result", "결과")}</th>
      @if(!ratings.isEmpty())<th class="number">${v.t("Rating", "레이팅")}</th>@endif
    </tr>
  </thead>
  <tbody>
    @for(History.Entry game : games)
      !{var rating = ratings.get(game.game()); var results = game.opponents().stream().map(History.Opponent::headline).distinct().toList();}
      <tr>
        <td>
          <a href="/games/${game.game().toString()}" title="${v.when(game.playedAt())}">${v.lately(game.playedAt())}</a>
          @template.parts.flags(v = v, status = game.status(), disputed = game.disputed())
          @if(game.won())<span class="tag won">${v.t("won", "승리")}</span>@endif
          @if(!game.enteredBy().isEmpty())<div class="muted">${Words.enteredBy(v, game.enteredBy())}</div>@endif
          @if(!game.details().isEmpty())<div class="muted">${Words.details(v.language(), game)}</div>@endif
          @if(!game.opponents().isEmpty())
            <div class="muted">
              ${v.t("against", "상대")}
              @for(var other : gg.jte.support.ForSupport.of(game.opponents()))
                !{var rival = other.get().player(); var versus = "/players/" + player.id() + "/versus/" + rival.id() + "?kind=" + game.kind();}
                <a href="${versus}" title="${v.t("Head to head", "상대 전적")}">${rival.name()}</a>${results.size() > 1 ? " " + other.get().headline() : ""}${other.isLast() ? "" : ","}
              @endfor
            </div>
          @endif
        </td>
        <td class="number">
          <span class="score"><b>${game.headline()}</b>@if(results.size() == 1)<span>–${results.get(0)}</span>@endif</span>
          @if(game.legs() != null)<div class="muted small">${v.t("{0} points", "{0}점", game.result())}</div>@endif
        </td>
        @if(!ratings.isEmpty())
          <td class="number">@if(rating != null)<span class="move ${rating.change() < 0 ? "down" : "up"}" title="${rating.value()}">${Figures.signed(rating.change())}</span>@endif</td>
        @endif
      </tr>
    @endfor
  </tbody>
</table>
