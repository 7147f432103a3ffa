@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@import gg.jte.Content
@param Visit v
@param Scorecard card
@param Content keys
@param String example
@param Content more = null
<section class="pad" data-module="pad" data-game="${card.id().toString()}" aria-label="${v.t("Score pad", "점수 입력")}">
  <div class="while-playing">${keys}</div>
  <p class="waiting" role="status"></p>
  @template.parts.alert(v = v)
  <div class="actions">
    <button type="button" data-undo>${v.t("Undo", "되돌리기")}</button>
    <button type="button" class="primary when-over" data-rematch>${v.t("Rematch", "한 게임 더")}</button>
  </div>
  <details class="while-playing">
    <summary>${v.t("Paste a whole game", "게임 전체 붙여 넣기")}</summary>
    <form class="inline" data-paste>
      <label class="grow">${v.t("Moves", "기록")} <input name="notation" required placeholder="${example}" autocomplete="off" autocapitalize="off"></label>
      @if(card.players().size() > 1 && card.rules().allowsOutOfTurn())
        <label class="grow">${v.t("Whose?", "누구의 기록인가요?")}
          <select required><option value="">${v.t("Choose", "선택")}</option><option value="all">${v.t("Everyone's, in turn", "모두 (차례대로)")}</option></select>
        </label>
      @endif
      <button>${v.t("Record", "기록하기")}</button>
    </form>
  </details>
  ${more}
</section>
