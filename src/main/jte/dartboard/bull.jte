@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard card
@param boolean offered = true
<details class="while-playing" hidden="${!offered || card.players().size() < 2}">
  <summary>${v.t("Decide the leg by a throw at the bull", "불 던지기로 레그 결정")}</summary>
  <form class="inline" data-award="WIN:">
    <label class="grow">${v.t("Who was nearest?", "누가 더 가까웠나요?")} <select required><option value="">${v.t("Choose", "선택")}</option></select></label>
    <button>${v.t("Give the leg", "레그 주기")}</button>
  </form>
</details>
