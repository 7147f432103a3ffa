@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard card
<%-- The clock is part of these games, so what was refused cannot be sent again later. --%>
<div class="outbox" data-outbox="${card.id().toString()}">
  <p class="waiting" role="status"></p>
  @template.parts.alert(v = v)
  <p class="refused" hidden><span data-moves></span> <button type="button" data-dismiss>${v.t("Dismiss", "버리기")}</button></p>
</div>
