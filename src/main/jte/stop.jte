@import dev.scorebook.web.AdminPages
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@param Visit v
@param AdminPages.Stop page
@template.layout(v = v, title = v.t("Stop Scorebook", "Scorebook 끄기"), body = @`
  <div class="card narrow" data-module="stop">
    <form>
      <h1>${v.t("Stop Scorebook?", "Scorebook을 끌까요?")}</h1>
      @if(!page.here())
        <p>${v.t("It can be stopped only at the computer that it runs on, because nobody could start it again from here.", "여기서는 다시 켤 수 없으므로, Scorebook이 실행 중인 컴퓨터에서만 끌 수 있습니다.")}</p>
        <p>${v.t("There, its own window stops it too, as does Ctrl-C in its terminal.", "그 컴퓨터에서는 Scorebook 창이나 터미널의 Ctrl-C로도 끌 수 있습니다.")}</p>
        <a class="button" href="/admin">${v.t("Back to Admin", "관리로 돌아가기")}</a>
      @else
        @if(page.demo())
          <p>${v.t("This is a demo. Its games are deleted when it stops.", "데모입니다. 끄면 게임이 모두 지워집니다.")}</p>
        @else
          <p>${v.t("Every score is kept, and a game in play goes on when you start it again. Until then, phones and TVs cannot reach it.",
            "점수는 모두 남고, 진행 중인 게임은 다시 켜면 이어집니다. 그때까지 휴대폰과 TV는 연결되지 않습니다.")}</p>
        @endif
        @if(page.second() != null)<p class="confirm">${Html.sentence(v.t(page.second().cause()))}</p>@endif
        @template.parts.alert(v = v)
        <p id="stopping" role="status" hidden><progress></progress> ${v.t("Stopping…", "끄는 중…")}</p>
        <div class="actions">
          <button class="danger large">${v.t("Stop it", "끄기")}</button>
          <a class="button large" href="/admin">${v.t("Keep it running", "계속 쓰기")}</a>
        </div>
      @endif
    </form>
    <section id="stopped" hidden>
      <h1 tabindex="-1">${v.t("Scorebook has stopped", "Scorebook을 껐습니다")}</h1>
      <p class="confirm" hidden>${v.t("Your scores are kept, but a backup could not be made.", "점수는 남아 있지만 백업을 만들지 못했습니다.")} <span></span></p>
      <p>${v.t("You can close this tab.", "이 탭은 닫아도 됩니다.")}</p>
      @template.parts.startAgain(v = v)
    </section>
  </div>
`)
