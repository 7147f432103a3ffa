@import dev.scorebook.game.GameView
@import dev.scorebook.web.Visit
@param Visit v
@param GameView game
@param int seat
@param String note = ""
@param Integer score = null
!{var sitting = game.seats().get(seat);}
<div class="who">
  @template.parts.playerLink(player = sitting.player())
  @template.parts.won(v = v, game = game, seat = seat)
  @if(game.seats().size() > 1 && Integer.valueOf(seat).equals(game.next()))<span class="tag playing">${v.t("up now", "차례")}</span>@endif
  <span class="muted">${note}</span>
  <b class="score">${score != null ? score : sitting.score()}</b>
</div>
