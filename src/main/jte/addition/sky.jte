@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard page
<section class="desk" data-module="addition" data-game="${page.id().toString()}">
  <div class="card while-playing">
    <p>${v.t("Add up the five numbers as they fall.", "떨어지는 다섯 수를 모두 더하세요.")}</p>
    <div class="sky" aria-live="assertive"></div>
    <form class="inline">
      <label class="grow">${v.t("Sum", "합")} <input inputmode="numeric" required autocomplete="off" autofocus></label>
      <button class="primary" aria-disabled="true">${v.t("Answer", "답하기")}</button>
    </form>
  </div>
  <p class="verdict" role="status"></p>
  @template.parts.outbox(v = v, card = page)
  <div class="actions">@template.parts.rematch(v = v, card = page, text = v.t("Again", "한 번 더"))</div>
  @if(page.filing().parent() != null)
    <p><a class="button" href="/games/${page.filing().parent().toString()}${v.signedIn().sitsAmong(page.players()) ? "" : "?play=true"}">${v.t("Back to the words", "낱말 게임으로 돌아가기")}</a></p>
  @endif
</section>
