@import dev.scorebook.club.players.Role
@import dev.scorebook.rules.Rules
@import dev.scorebook.query.ratings.Ratings
@import dev.scorebook.rules.Stat
@import dev.scorebook.query.results.Stats
@import dev.scorebook.store.Json
@import dev.scorebook.web.PlayerPages
@import dev.scorebook.web.Visit
@param Visit v
@param PlayerPages.Profile page
!{var path = "/players/" + page.player().id(); var id = page.player().id().toString(); var career = page.career(); var then = page.asOf().isEmpty() ? "" : "&asOf=" + Visit.encoded(page.asOf());}
@template.layout(v = v, title = page.player().name(), summary = career == null ? v.t("No games yet.", "아직 게임이 없습니다.") : career.summary(v), body = @`
  <div class="heading">
    <h1>${page.player().name()}</h1>
    <span class="links">
      @if(v.caller() != null && v.signedIn().id().equals(page.player().id()))<a href="/password">${v.t("Change my password", "내 비밀번호 바꾸기")}</a>@endif
      @if(v.is(Role.ADMIN))<a href="${path}/manage">${v.t("Manage", "관리")}</a>@endif
    </span>
  </div>
  @template.parts.asOf(v = v, asOf = page.asOf())
  @if(career == null)
    <p class="empty">${v.t("No games yet.", "아직 게임이 없습니다.")} <a href="/">${v.t("Start one.", "게임을 시작해 보세요.")}</a></p>
  @else
    @template.parts.kindTabs(v = v, kinds = page.kinds(), chosen = career.rules().kind(), address = one -> path + "?kind=" + one + then)
    @template.parts.filters(address = path, trigger = "change delay:400ms", fields = @`
      <input type="hidden" name="kind" value="${career.rules().kind()}">
      @if(!then.isEmpty())<input type="hidden" name="asOf" value="${page.asOf()}">@endif
      <label>${v.t("From", "시작일")} <input type="date" name="from" value="${career.filter().from()}"></label>
      <label>${v.t("To", "종료일")} <input type="date" name="to" value="${career.filter().to()}"></label>
      @template.parts.groupChoice(v = v, groups = career.filter().groups(), chosen = career.filter().group(), none = v.t("All games", "모든 게임"))
      @template.parts.competitionChoice(v = v, chosen = career.filter().competition())
      @for(Rules.Facet facet : career.rules().facets())
        @template.parts.choice(v = v, name = facet.name(), label = facet.name(), values = facet.values(), chosen = career.filter().facets().get(facet.name()),
          any = career.rules().dividingFacet().filter(facet::equals).isEmpty())
      @endfor
    `)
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
              <dd>@template.parts.result(v = v, row = best.row()) <a class="small" href="/leaderboards/${best.board().id()}?around=${id}${then}">${v.t("rank {0}", "{0}위", best.row().rank())}</a></dd>
            </div>
          @endfor
        </dl>
      @endif
      @if(!career.progress().isEmpty())
        <h2>${v.t("Trend", "추이")}</h2>
        <div class="card chart" data-module="trend" data-days="${Json.write(career.progress())}" data-lines="${Json.write(career.trend(v))}"
          role="img" aria-label="${v.t("By day: {0}", "날짜별 {0}", String.join(", ", career.trend(v).values()))}"></div>
      @endif
      @if(!career.rated().latest().isEmpty())
        !{var rated = career.rated().latest();}
        <h2>${v.t("Rating", "레이팅")} <a href="/leaderboards/${career.rules().kind()}-rating?group=${Visit.encoded(career.filter().group())}&around=${id}">${rated.get(rated.size() - 1).value()}</a></h2>
        <div class="card chart" data-module="rating" data-values="${Json.write(rated.stream().map(Ratings.Entry::value).toList())}"
          data-days="${Json.write(rated.stream().map(game -> v.when(game.playedAt()).substring(0, 10)).toList())}" role="img"
          aria-label="${v.t("The rating after each of the last {0} rated games", "최근 {0}게임의 레이팅", rated.size())}"></div>
      @endif
      ${career.breakdown()}
      <h2>${v.t("History", "경기 기록")}</h2>
      @if(career.history().items().isEmpty())
        <p class="empty">${v.t("No games on these days. Widen the dates to see more.", "이 기간에는 게임이 없습니다. 기간을 넓혀 보세요.")}</p>
      @else
        @template.parts.history(v = v, player = page.player(), games = career.history().items(), ratings = career.rated().byGame())
        @template.parts.more(v = v, cursor = career.history().next())
        @if(then.isEmpty())@template.parts.downloads(v = v, address = "/games?player=" + id + "&kind=" + career.rules().kind() + career.filter().query())@endif
      @endif
    </div>
  @endif
`)
