@import dev.scorebook.query.results.Stats
@import dev.scorebook.rules.Stat
@import dev.scorebook.web.RivalPages
@import dev.scorebook.web.Visit
@import java.util.Map
@param Visit v
@param RivalPages.Rivals page
!{var shown = page.shown(); var title = v.t("{0} against {1}", "{0} 대 {1}", page.player().name(), page.other().name());}
!{var met = shown == null ? null : shown.record();}
!{var record = met == null ? v.t("They have not played each other.", "아직 맞붙은 적이 없습니다.")
  : v.t("Played {0}: won {1}, drawn {2}, lost {3}", "{0}전 {1}승 {2}무 {3}패", met.games(), met.wins(), met.draws(), met.losses());}
@template.layout(v = v, slim = true, title = title, summary = record, body = @`
  <h1>${title}</h1>
  @if(shown == null)
    <p class="empty">${record}</p>
  @else
    !{var kind = "?kind=" + shown.rules().kind();}
    @template.parts.kindTabs(v = v, kinds = page.kinds(), chosen = shown.rules().kind(), address = one -> v.with("kind", one))
    <table class="rivals">
      <caption class="muted">${record}</caption>
      <thead>
        <tr>
          <th>@template.parts.playerLink(player = page.player().tag(), query = kind)</th>
          <td></td>
          <th>@template.parts.playerLink(player = page.other().tag(), query = kind)</th>
        </tr>
      </thead>
      <tbody>
        <tr class="wins"><td>${met.wins()}</td><th scope="row">${v.t("Wins", "승리")}</th><td>${met.losses()}</td></tr>
        @for(Stat stat : shown.rules().stats())
          @if(!stat.equals(Stat.GAMES) && !stat.name().equals("wins"))
            <tr><td>${Stats.figure(stat, shown.stats().get(0))}</td><th scope="row">${v.t(stat.title())}</th><td>${Stats.figure(stat, shown.stats().get(1))}</td></tr>
          @endif
        @endfor
      </tbody>
    </table>
    <h2>${v.t("{0}'s games against {1}", "{0} 선수의 {1} 상대 경기", page.player().name(), page.other().name())}</h2>
    @template.parts.history(v = v, player = page.player(), games = shown.games().items(), ratings = Map.of())
    @template.parts.more(v = v, cursor = shown.games().next())
  @endif
`)
