@import dev.scorebook.store.Json
@import dev.scorebook.web.OfflinePages
@import dev.scorebook.web.Visit
@param Visit v
@param OfflinePages.Offline page
@template.layout(v = v, title = v.t("No signal", "연결 없음"), body = @`
  <h1>${v.t("No signal", "연결 없음")}</h1>
  <p>${v.t("The server cannot be reached. Games that were scored on this device still open, and their moves are sent when the signal is back.",
    "서버에 연결할 수 없습니다. 이 기기에서 입력하던 게임은 그대로 열리고, 기록은 다시 연결되면 보냅니다.")}</p>
  @if(v.local())
    <h2>${v.t("Scorebook may have been stopped", "Scorebook이 꺼져 있을 수 있습니다")}</h2>
    @template.parts.startAgain(v = v)
  @endif
  <ul class="rows" data-module="offline" data-release="${page.release()}" data-kinds="${Json.write(page.kinds())}"></ul>
  <p><a class="button" href="">${v.t("Try again", "다시 시도")}</a></p>
`)
