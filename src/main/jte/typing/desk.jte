@import dev.scorebook.game.Scorecard
@import dev.scorebook.kinds.typing.TypingGame
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@param Visit v
@param Scorecard page
!{var game = (TypingGame) page.play();}
<section class="desk" data-module="typing" data-game="${page.id().toString()}" data-targets="${Json.write(TypingPage.targets(game))}" data-keyword="${game.lesson().mode().equals("word") ? TypingGame.KEYWORD : null}">
  <div class="card while-playing">
    <div data-ready>
      <p>${v.t("Type each line and press Enter. The clock starts when the first one is shown.", "한 줄씩 입력하고 Enter를 누르세요. 첫 줄이 나타나면 시간을 잽니다.")}</p>
      <button type="button" class="primary" autofocus>${game.lastMs() > 0 ? v.t("Go on", "이어 하기") : v.t("Begin", "시작하기")}</button>
    </div>
    <form hidden lang="${game.lesson().language()}">
      <p class="muted" data-count></p>
      <label class="target" for="typed"></label>
      <input id="typed" maxlength="${TypingGame.LONGEST_VALUE}" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="enter">
      <p class="muted" data-upcoming></p>
    </form>
  </div>
  @template.parts.outbox(v = v, card = page)
  <div class="actions">@template.parts.rematch(v = v, card = page, text = v.t("Again", "한 번 더"))</div>
</section>
