@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard card
<%-- Where the clock is part of the game, nothing can be sent again later, and a move shows in its field at once. --%>
!{var corrects = card.rules().allowsCorrections();}
<div class="outbox" data-outbox="${card.id().toString()}" data-shows-pending="${corrects ? "true" : null}">
  <p class="waiting" role="status"></p>
  @template.parts.alert(v = v)
  <form class="refused" hidden>
    <div data-moves></div>
    <button class="primary" hidden="${!corrects}" disabled="${!corrects}">${v.t("Send again", "다시 보내기")}</button>
    <button type="button" data-dismiss>${v.t("Dismiss", "버리기")}</button>
  </form>
</div>
