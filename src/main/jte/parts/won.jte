@import dev.scorebook.game.GameView
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param GameView game
@param int seat
@if(game.seats().size() > 1 && game.winners().contains(seat))<span class="tag won">${Words.isTie(game) ? v.t("tie", "공동 1위") : v.t("winner", "승리")}</span>@endif
