@import dev.scorebook.game.GameView
@import dev.scorebook.web.Visit
@param Visit v
@param GameView game
@param int seat
@param String note = ""
!{var sitting = game.seats().get(seat);}
<div class="who">
  <a href="/players/${sitting.player().id().toString()}">${sitting.player().name()}</a>
  @if(game.seats().size() > 1 && game.winners().contains(seat))<span class="tag won">${game.winners().size() > 1 ? v.t("tie", "공동 1위") : v.t("winner", "승리")}</span>@endif
  @if(game.seats().size() > 1 && Integer.valueOf(seat).equals(game.next()))<span class="tag playing">${v.t("up now", "차례")}</span>@endif
  <span class="muted">${note}</span>
  <b class="score">${sitting.score()}</b>
</div>
