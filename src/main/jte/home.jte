@import dev.scorebook.web.HomePages
@import dev.scorebook.web.Visit
@import java.time.LocalDate
@param Visit v
@param HomePages.Home page
@template.layout(v = v, title = v.t("Home", "홈"), body = @`
  @if(page.backupFailed())
    <p class="confirm" id="backup-failed"><a href="/admin">${v.t("The last automatic backup failed.", "마지막 자동 백업에 실패했습니다.")}</a></p>
  @endif
  @template.network.homeNotice(v = v)
  @if(page.firstSteps() != null)
    @template.home.firstSteps(v = v, steps = page.firstSteps(), kinds = page.kinds())
  @else
    <div class="hero">
      <div class="title">
        <div>
          <p class="label">${v.day(LocalDate.now(v.zone()))}</p>
          <h1>${page.hasNothingOn() ? v.t("Ready for a game?", "한 게임 할까요?") : v.t("What’s on", "지금 우리 클럽")}</h1>
        </div>
        <a class="button ${page.hasNothingOn() ? "primary" : ""}" href="${page.kinds().size() == 1 ? "/new/" + page.kinds().get(0).kind() : "#start"}">
          @template.parts.icon(name = "plus") ${v.t("New game", "새 게임")}
        </a>
      </div>
      @template.home.next(v = v, page = page)
      @if(!page.others().isEmpty())
        <section id="in-play">
          <div class="head">
            <h2>${v.t("In play", "진행 중")}</h2>
            @if(page.playing().next() != null)<a href="/playing">${v.t("All games in play", "진행 중인 게임 모두 보기")} @template.parts.icon(name = "forward")</a>@endif
          </div>
          @template.parts.games(v = v, games = page.others())
        </section>
      @endif
    </div>
    <div class="with-side">
      <section>
        <div class="head"><h2>${v.t("Latest results", "최근 결과")}</h2></div>
        @if(page.finished().items().isEmpty())
          <p class="empty">${v.t("No game has finished yet. Start one, and its result will be here.", "아직 끝난 게임이 없습니다. 게임을 시작하면 결과가 여기에 나옵니다.")}</p>
        @else
          @template.parts.games(v = v, games = page.finished().items())
          @template.parts.more(v = v, cursor = page.finished().next())
        @endif
      </section>
      <div>
        @if(!page.running().isEmpty())
          <div class="head"><h2>${v.t("Competitions", "대회")}</h2></div>
          @template.competition.rows(v = v, competitions = page.running())
        @endif
        <div class="head"><h2>${v.t("Start a game", "게임 시작")}</h2></div>
        <ul class="rows" id="start">@template.home.kinds(v = v, kinds = page.kinds())</ul>
      </div>
    </div>
  @endif
`)
