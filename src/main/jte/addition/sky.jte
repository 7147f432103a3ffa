@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard page
!{var parent = page.filing().parent(); var back = parent == null ? null : "/games/" + parent + (v.signedIn().sitsAmong(page.players()) ? "" : "?play=true");}
<section class="desk" data-module="addition" data-game="${page.id().toString()}">
  <div class="while-playing">
    <div class="sky board" aria-live="assertive"></div>
    <form class="inline">
      <label class="grow">${v.t("Sum of the five numbers", "다섯 수의 합")} <input inputmode="numeric" required autocomplete="off" autofocus></label>
      <button class="primary" aria-disabled="true">${v.t("Answer", "답하기")}</button>
    </form>
  </div>
  <p class="verdict" role="status"></p>
  @template.parts.outbox(v = v, card = page)
  <div class="actions">
    @template.parts.rematch(v = v, card = page, text = v.t("Again", "한 번 더"))
    <a class="button" href="${back}" data-back hidden="${back == null}">@template.parts.icon(name = "back") ${v.t("Back to the words", "낱말 게임으로 돌아가기")}</a>
  </div>
</section>
