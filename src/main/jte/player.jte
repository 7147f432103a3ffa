@import dev.scorebook.players.Role
@import dev.scorebook.rules.Rules
@import dev.scorebook.rules.Stat
@import dev.scorebook.results.History
@import dev.scorebook.results.Stats
@import dev.scorebook.store.Json
@import dev.scorebook.web.PlayerPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param PlayerPages.Profile page
!{var path = "/players/" + page.player().id(); var career = page.career();}
@template.layout(v = v, title = page.player().name(), body = @`
  <div class="heading">
    <h1>${page.player().name()}</h1>
    <span class="links">
      @if(v.caller() != null && v.signedIn().id().equals(page.player().id()))<a href="/password">${v.t("Change my password", "내 비밀번호 바꾸기")}</a>@endif
      @if(v.is(Role.ADMIN))<a href="${path}/manage">${v.t("Manage", "관리")}</a>@endif
    </span>
  </div>
  @if(career == null)
    <p class="empty">${v.t("No games yet.", "아직 게임이 없습니다.")} <a href="/">${v.t("Start one.", "게임을 시작해 보세요.")}</a></p>
  @else
    <nav class="tabs" aria-label="${v.t("Kinds of game", "종목")}">
      @for(String kind : page.kinds())
        <a href="${path}?kind=${kind}" aria-current="${kind.equals(career.rules().kind()) ? "page" : null}">${v.kind(kind)}</a>
      @endfor
    </nav>
    <form class="inline" hx-get="${path}" hx-trigger="change delay:400ms" hx-select="#view" hx-target="#view" hx-swap="outerHTML" hx-replace-url="true">
      <input type="hidden" name="kind" value="${career.rules().kind()}">
      <label>${v.t("From", "시작일")} <input type="date" name="from" value="${career.filter().from()}"></label>
      <label>${v.t("To", "종료일")} <input type="date" name="to" value="${career.filter().to()}"></label>
      @template.parts.groupChoice(v = v, groups = career.filter().groups(), chosen = career.filter().group(), none = v.t("All games", "모든 게임"))
      @for(Rules.Facet facet : career.rules().facets())
        @template.parts.choice(v = v, name = facet.name(), label = facet.name(), values = facet.values(), chosen = career.filter().facets().get(facet.name()), any = !facet.equals(career.rules().facets().get(0)))
      @endfor
    </form>
    <div id="view">
      <dl class="figures">
        @for(Stat stat : career.rules().stats())
          <div><dt>${v.t(stat.title())}</dt><dd>${Stats.figure(stat, career.stats())}</dd></div>
        @endfor
      </dl>
      @if(!career.bests().isEmpty())
        <h2>${v.t("Personal bests", "개인 기록")}</h2>
        <p class="muted">${v.t("Of all time and all games, whatever is chosen above.", "위에서 고른 조건과 상관없이, 전체 기간의 모든 게임 기준입니다.")}</p>
        <dl class="figures">
          @for(PlayerPages.Best best : career.bests())
            <div>
              <dt>${v.t(best.board().title())}</dt>
              <dd>@template.parts.result(v = v, row = best.row()) <a class="small" href="/leaderboards/${best.board().id()}?around=${page.player().id().toString()}">${v.t("rank {0}", "{0}위", best.row().rank())}</a></dd>
            </div>
          @endfor
        </dl>
      @endif
      @if(!career.progress().isEmpty())
        <h2>${v.t("Trend", "추이")}</h2>
        <div class="card chart" data-module="trend" data-days="${Json.write(career.progress())}" data-lines="${Json.write(career.trend(v))}" role="img" aria-label="${v.t("By day: {0}", "날짜별 {0}", String.join(", ", career.trend(v).values()))}"></div>
      @endif
      ${career.breakdown()}
      <h2>${v.t("History", "경기 기록")}</h2>
      @if(career.history().items().isEmpty())
        <p class="empty">${v.t("No games on these days. Widen the dates to see more.", "이 기간에는 게임이 없습니다. 기간을 넓혀 보세요.")}</p>
      @else
        <table>
          <thead><tr><th class="wide">${v.t("Played", "일시")}</th><th class="number">${v.t("Result", "결과")}</th></tr></thead>
          <tbody>
            @for(History.Entry game : career.history().items())
              <tr>
                <td><a href="/games/${game.game().toString()}">${v.when(game.playedAt())}</a> @template.parts.flags(v = v, status = game.status(), disputed = game.disputed()) @if(game.won())<span class="tag">${v.t("won", "승리")}</span>@endif
                  @if(!game.enteredBy().isEmpty())<span class="tag">${Words.enteredBy(v, game.enteredBy())}</span>@endif
                  @if(!game.opponents().isEmpty())
                    <div class="muted">${v.t("against", "상대")} @for(var other : gg.jte.support.ForSupport.of(game.opponents()))<a href="/players/${other.get().player().id().toString()}?kind=${game.kind()}">${other.get().player().name()}</a>${game.opponents().size() > 1 ? " " + other.get().result() : ""}${other.isLast() ? "" : ", "}@endfor</div>
                  @endif
                </td>
                <td class="number"><b>${game.result()}</b>@if(game.opponents().size() == 1)–${game.opponents().get(0).result()}@endif</td>
              </tr>
            @endfor
          </tbody>
        </table>
        @template.parts.more(v = v, cursor = career.history().next())
        @template.parts.downloads(v = v, address = "/games?player=" + page.player().id() + "&kind=" + career.rules().kind() + "&group=" + Visit.encoded(career.filter().group()) + "&from=" + Visit.encoded(career.filter().from()) + "&to=" + Visit.encoded(career.filter().to()))
      @endif
    </div>
  @endif
`)
