@import dev.scorebook.game.Status
@import dev.scorebook.query.results.Nights
@import dev.scorebook.web.Night
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param Night night
!{var listed = night.listed(v);}
@if(!night.series().isEmpty())
  <table class="night">
    <thead><tr><th>${v.t("Player", "선수")}</th><th>${v.t("Games", "게임")}</th><th class="number">${v.t("Series", "합계")}</th></tr></thead>
    <tbody>
      @for(Nights.Series own : night.series())
        <tr>
          <td>${own.player().name()}</td>
          <td>
            <span class="scores">
              @for(Nights.Scored one : own.games())
                <span>
                  <a href="/games/${one.game().toString()}/replay">${one.result()}</a>
                  @template.parts.flags(v = v, status = Status.FINISHED, disputed = one.disputed())
                  @if(!one.enteredBy().isEmpty())<span class="muted small">(${Words.enteredBy(v, one.enteredBy())})</span>@endif
                </span>
              @endfor
            </span>
          </td>
          <td class="number"><b>${own.total()}</b></td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
@if(!listed.isEmpty())
  <ul class="rows ${night.series().isEmpty() ? "" : "screen-only"}">
    @for(Night.Listed one : listed)
      !{var game = one.game(); var path = "/games/" + game.id();}
      <li>
        <div class="entry">
          <div>
            <a class="scores" href="${path}${game.status() == Status.PLAYING ? "" : "/replay"}">@template.parts.lineup(v = v, game = game)</a>
            @template.parts.flags(v = v, status = game.status(), disputed = game.disputed())
          </div>
          @if(one.followed())<button type="button" class="screen-only" hx-post="${path}/rematch" hx-swap="none">${v.t("Next game", "다음 게임")}</button>@endif
        </div>
      </li>
    @endfor
  </ul>
@endif
