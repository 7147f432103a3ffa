@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@param Visit v
@param Scorecard card
@param String text
<button type="button" class="primary when-over" data-rematch hx-post="/games/${card.id().toString()}/rematch${v.address().contains("play=true") ? "?play=true" : ""}" hx-swap="none">${text}</button>
