@import dev.scorebook.club.season.Means
@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.ClubViews
@param Visit v
@param ClubViews.Shown shown
!{var points = shown.club().ledger().rule().givesPoints(); var me = v.caller() == null ? null : v.signedIn().id();}
!{var query = "?kind=" + shown.head().rules().kind() + "&group=" + shown.head().group().id(); var up = v.t("up", "상승"); var down = v.t("down", "하락");}
<div class="sideways" tabindex="0" role="group" aria-label="${v.t("Season", "시즌 순위")}">
  <table class="club-table" id="season">
    <thead>
      <tr>
        <th class="rank">#</th><th class="name wide">${v.t("Player", "선수")}</th><th class="number">${v.t("Nights", "참석")}</th>
        <th class="number lesser">${v.t("Wins", "우승")}</th><th class="number lesser">${v.t("Games", "게임")}</th>
        <th class="number lesser">${v.t("Pins", "총점")}</th><th class="number ${points ? "lesser" : ""}">${v.t("Best", "최고")}</th>
        <th class="number">${v.t("Avg", "평균")}</th>@if(points)<th class="number">${v.t("Points", "점수")}</th>@endif
      </tr>
    </thead>
    <tbody>
      @for(var entry : shown.table())
        !{var row = entry.row(); var rise = shown.season().rise(row);}
        <tr class="${row.player().equals(me) ? "marked" : null}">
          <td class="rank">${row.rank()}@if(rise != 0) <span class="move ${rise > 0 ? "up" : "down"}" title="${rise > 0 ? up : down}">${rise > 0 ? "▲" : "▼"}${Math.abs(rise)}</span>@endif</td>
          <td class="name">@template.parts.playerLink(player = entry.player(), query = query)</td>
          <td class="number">${row.nights()}</td><td class="number lesser">${row.wins()}</td><td class="number lesser">${row.games()}</td>
          <td class="number lesser">${row.pins()}</td><td class="number ${points ? "lesser" : ""}">${row.best()}</td>
          <td class="number ${points ? "" : "score"}">${Means.shown(row.average())}</td>@if(points)<td class="number score">${row.points()}</td>@endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
