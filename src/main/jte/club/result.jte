@import dev.scorebook.club.season.Means
@import dev.scorebook.game.Status
@import dev.scorebook.rules.Figures
@import dev.scorebook.web.NightPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param NightPages.Result result
!{var ledger = result.club().ledger(); var rankBy = ledger.rule().rankBy(); var over = "overAverage".equals(rankBy); var scratch = "scratch".equals(rankBy);}
!{var handicap = ledger.hasHandicap(); var me = v.caller() == null ? null : v.signedIn().id();}
<table class="night club-table">
  <thead>
    <tr>
      <th class="rank">#</th><th class="wide">${v.t("Player", "선수")}</th>
      <th class="number lesser">${v.t("Avg", "평균")}</th><th class="number ${over ? "" : "lesser"}">${v.t("Club avg", "에버")}</th>
      @if(!over)<th class="number ${handicap ? "lesser" : ""}">${v.t("Over avg", "에버 대비")}</th>@endif
      @if(handicap)<th class="number ${over ? "lesser" : ""}">${v.t("Hcp", "핸디")}</th>@endif
      @if(over)<th class="number lesser">${v.t("Total", "총점")}</th>@endif
      <th class="number">${over ? v.t("± a game", "게임당 ±") : scratch ? v.t("Scratch", "합계") : v.t("Total", "총점")}</th>
    </tr>
  </thead>
  <tbody>
    @for(var entry : result.rows())
      !{var row = entry.row();}
      <tr class="${row.player().equals(me) ? "marked" : null}">
        <td class="rank">${row.rank()}</td>
        <td>
          <b>${entry.player().name()}</b>
          <span class="scores small">
            @for(var game : row.games())
              !{var by = result.enteredBy(row.player(), game.game());}
              <span>
                <a href="/games/${game.game().toString()}/replay">${game.pins()}</a>
                @template.parts.flags(v = v, status = Status.FINISHED, disputed = game.disputed())
                @if(!by.isEmpty())<span class="muted small">(${Words.enteredBy(v, by)})</span>@endif
              </span>
            @endfor
          </span>
        </td>
        <td class="number lesser">${Means.shown(row.average())}</td><td class="number ${over ? "" : "lesser"}">${row.base()}</td>
        @if(!over)<td class="number ${handicap ? "lesser" : ""}">${row.overAverage() == null ? "" : Figures.signed(row.overAverage())}</td>@endif
        @if(handicap)<td class="number ${over ? "lesser" : ""}">${row.handicap()}</td>@endif
        @if(over)<td class="number lesser">${row.total()}</td>@endif
        <td class="number score">${row.shown(rankBy)}</td>
      </tr>
    @endfor
  </tbody>
</table>
