@import dev.scorebook.club.players.Player
@import dev.scorebook.query.results.Stats
@import dev.scorebook.rules.Figures
@import dev.scorebook.rules.Stat
@import dev.scorebook.web.PlayerPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param Player player
@param PlayerPages.Career career
@param String then
!{var id = player.id().toString(); var kind = career.rules().kind(); var form = career.form(v); var rating = career.rated().plot(v); var stat = career.rules().form();}
<div class="with-side">
  <div>
    @if(form != null)
      <div class="head">
        <h2>${v.t("Form", "최근 흐름")}</h2>
        <p class="plot-key">@if(form.hasDots())<span class="dot">${v.t("A day", "하루")}</span>@endif<span>${v.t("{0} days of play", "{0}일 평균", form.smoothing())}</span></p>
      </div>
      <div class="card" id="form">
        <p class="answer">${v.t("{0} on {1}:", "{1} {0}", stat.title(), form.latest().when())} <mark>${form.latest().figure()}</mark>${v.t(", against {0} overall.", ", 전체로는 {0}입니다.",
          Stats.figure(stat, career.stats()))}</p>
        @template.parts.plot(plot = form, label = v.t("By day: {0}", "날짜별 {0}", stat.title()))
      </div>
    @endif
    @if(!career.otherStats().isEmpty())
      <div class="head"><h2>${v.t("In figures", "세부 기록")}</h2></div>
      <dl class="figures">
        @for(Stat one : career.otherStats())<div><dt>${v.t(one.title())}</dt><dd>${Stats.figure(one, career.stats())}</dd></div>@endfor
      </dl>
    @endif
    @if(career.lacksMoves() && !career.history().items().isEmpty() && career.otherStats().isEmpty())
      <div class="nudge">
        <h2>${v.t("There is more to see", "더 자세한 기록")}</h2>
        <p>${v.t("Score one game throw by throw, and its rates show here.", "한 게임만 한 번씩 입력해도 세부 기록이 여기에 나옵니다.")}</p>
        <a class="button primary" href="/new/${kind}">${v.t("Score a game", "게임 입력하기")}</a>
      </div>
    @endif
    ${career.breakdown()}
    @template.insight.usual(v = v, player = player.id(), rules = career.rules(), filters = career.filter().query() + then)
    @if(!career.rated().latest().isEmpty())
      !{var rated = career.rated().latest(); var latest = rated.get(rated.size() - 1);}
      <div class="head">
        <h2>${v.t("Rating", "레이팅")}</h2>
        <a href="/leaderboards/${kind}-rating?group=${Visit.encoded(career.filter().group())}&around=${id}">${v.t("On the board", "순위 보기")} @template.parts.icon(name = "forward")</a>
      </div>
      <div class="card" id="rating">
        <p class="answer">${v.t("Now", "현재")} <mark>${latest.value()}</mark>${v.t(", after {0} in the last rated game.", ", 최근 게임에서 {0}점입니다.", Figures.signed(latest.change()))}</p>
        @if(rating != null)@template.parts.plot(plot = rating, label = v.t("The rating after each of the last {0} rated games", "최근 {0}게임의 레이팅", rated.size()))@endif
      </div>
    @endif
  </div>
  <div>
    @if(!career.bests().isEmpty())
      <div class="head"><h2>${v.t("Personal bests", "개인 기록")}</h2></div>
      <ul class="rows" id="bests">
        @for(PlayerPages.Best best : career.bests())
          <li>
            <div class="row">
              <span class="medal ${best.row().rank() == 1 ? "new" : ""}">@template.parts.result(v = v, row = best.row())</span>
              <span class="what"><b>${Words.board(v.t(best.board().title()), v.kind(kind))}</b></span>
              <a href="/leaderboards/${best.board().id()}?around=${id}${then}">${v.t("rank {0}", "{0}위", best.row().rank())}</a>
            </div>
          </li>
        @endfor
      </ul>
      @if(career.filter().narrows(career.rules()))
        <p class="muted">${v.t("Of all time and all games, whatever is chosen above.", "위에서 고른 조건과 상관없이, 전체 기간의 모든 게임 기준입니다.")}</p>
      @endif
    @endif
    @template.player.milestones(v = v, plates = career.plates())
    <div class="head"><h2>${v.t("History", "경기 기록")}</h2></div>
    @if(career.history().items().isEmpty())
      <p class="empty">${v.t("No games on these days. Widen the dates to see more.", "이 기간에는 게임이 없습니다. 기간을 넓혀 보세요.")}</p>
    @else
      @template.parts.history(v = v, player = player, games = career.history().items(), ratings = career.rated().byGame())
      @template.parts.more(v = v, cursor = career.history().next())
      @if(then.isEmpty())@template.parts.downloads(v = v, address = "/games?player=" + id + "&kind=" + kind + career.filter().query())@endif
    @endif
  </div>
</div>
