@import dev.scorebook.store.Json
@import dev.scorebook.web.GamePages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.List
@param Visit v
@param GamePages.Replay page
!{var path = "/games/" + page.game().id();}
@template.layout(v = v, title = v.t("Replay", "다시 보기") + ": " + Words.names(page.game()), summary = Words.summary(v, page.game()), body = @`
  <div data-module="replay" data-path="${path}" data-at="${page.at()}">
    <div class="heading">
      <h1>${v.t("Replay: {0}", "다시 보기: {0}", v.kind(page.game().kind()))}</h1>
      <nav class="links" aria-label="${v.t("This game", "이 게임")}">
        <a href="${path}">${v.t("Back to the game", "게임으로")}</a>
        @template.parts.share(v = v, allowed = page.mayShare())
      </nav>
    </div>
    <div class="card transport">
      <input type="range" min="0" max="${page.moves()}" value="0" aria-label="${v.t("Moment", "시점")}">
      <button type="button" data-step="-1" aria-label="${v.t("Step back", "한 칸 뒤로")}">@template.parts.icon(name = "back")</button>
      <button type="button" class="primary" data-play>${v.t("Play", "재생")}</button>
      <button type="button" data-step="1" aria-label="${v.t("Step forward", "한 칸 앞으로")}">@template.parts.icon(name = "forward")</button>
      <select aria-label="${v.t("Speed", "속도")}">
        @for(String speed : List.of("0.5", "1", "2", "4", "8"))
          <option value="${speed}" selected="${speed.equals("1")}">${speed}×</option>
        @endfor
      </select>
      <a data-link href="${path}/replay?at=${page.at()}">${v.t("Link to this moment", "이 시점의 링크")}</a>
    </div>
    @if(page.stage() != null)
      ${page.stage()}
    @else
      <div id="moment" class="board panel">@template.parts.moment(v = v, page = page.moment())</div>
      @if(page.race() != null)
        <h2>${v.t("The race", "점수 흐름")}</h2>
        <div class="card chart" data-race="${Json.write(page.race())}" role="img" aria-label="${v.t("Each player's score after each move", "기록마다의 선수별 점수")}"></div>
      @endif
    @endif
  </div>
`)
