@import dev.scorebook.game.Scorecard
@import dev.scorebook.kinds.typing.TypingGame
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@param Visit v
@param Scorecard page
!{var game = (TypingGame) page.play(); var live = game.live(game.lastMs());}
<section class="desk" data-module="typing" data-game="${page.id().toString()}" data-targets="${Json.write(TypingPage.targets(game))}" data-line="${live.line()}" data-ms="${game.lastMs()}" data-launched="${java.util.Objects.toString(game.sheet(0).launched(), "")}">
  <div class="card while-playing">
    <div data-ready>
      <p>${v.t("Type each line and press Enter. The clock starts when the first one is shown.", "한 줄씩 입력하고 Enter를 누르세요. 첫 줄이 나타나면 시간을 잽니다.")}</p>
      <button type="button" class="primary" autofocus>${game.lastMs() > 0 ? v.t("Go on", "이어 하기") : v.t("Begin", "시작하기")}</button>
    </div>
    <form hidden lang="${game.lesson().language()}">
      <p class="muted" data-count></p>
      <label class="target" for="typed"></label>
      <input id="typed" value="${live.value()}" maxlength="${TypingGame.LONGEST_VALUE}" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="enter">
      <p class="muted" data-upcoming></p>
    </form>
  </div>
  <p class="waiting" role="status"></p>
  @template.parts.alert(v = v)
  <div class="actions when-over"><button type="button" class="primary" data-rematch>${v.t("Again", "한 번 더")}</button></div>
</section>
