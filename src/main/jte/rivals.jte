@import dev.scorebook.query.results.Stats
@import dev.scorebook.rules.Stat
@import dev.scorebook.web.RivalPages
@import dev.scorebook.web.Visit
@import java.util.Map
@param Visit v
@param RivalPages.Rivals page
!{var shown = page.shown(); var title = v.t("{0} against {1}", "{0} 대 {1}", page.player().name(), page.other().name());}
!{var record = shown == null ? v.t("They have not played each other.", "아직 맞붙은 적이 없습니다.") : v.t("Played {0}: won {1}, drawn {2}, lost {3}", "{0}전 {1}승 {2}무 {3}패", shown.record().games(), shown.record().wins(), shown.record().draws(), shown.record().losses());}
@template.layout(v = v, title = title, summary = record, body = @`
  <h1>${title}</h1>
  @if(shown == null)
    <p class="empty">${record}</p>
  @else
    !{var kind = "?kind=" + shown.rules().kind();}
    <nav class="tabs" aria-label="${v.t("Kinds of game", "종목")}">
      @for(String played : page.kinds())
        <a href="${v.with("kind", played)}" aria-current="${played.equals(shown.rules().kind()) ? "page" : null}">${v.kind(played)}</a>
      @endfor
    </nav>
    <table class="rivals">
      <caption class="muted">${record}</caption>
      <thead>
        <tr>
          <th><a href="/players/${page.player().id().toString()}${kind}">${page.player().name()}</a></th>
          <td></td>
          <th><a href="/players/${page.other().id().toString()}${kind}">${page.other().name()}</a></th>
        </tr>
      </thead>
      <tbody>
        <tr class="wins"><td>${shown.record().wins()}</td><th scope="row">${v.t("Wins", "승리")}</th><td>${shown.record().losses()}</td></tr>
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
