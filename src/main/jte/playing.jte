@import dev.scorebook.api.Page
@import dev.scorebook.game.GameView
@import dev.scorebook.web.Visit
@param Visit v
@param Page<GameView> page
@template.layout(v = v, title = v.t("In play", "진행 중"), body = @`
  <h1>${v.t("In play", "진행 중")}</h1>
  @if(page.items().isEmpty())
    <p class="empty">${v.t("No game is in play.", "진행 중인 게임이 없습니다.")} <a href="/">${v.t("Start one.", "게임을 시작해 보세요.")}</a></p>
  @else
    @template.parts.games(v = v, games = page.items())
    @template.parts.more(v = v, cursor = page.next())
  @endif
`)
