@import dev.scorebook.game.GameView
@import dev.scorebook.rules.Kinds
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param GameView game
<%-- Where the highest score need not win, the scores alone would not say who did. --%>
!{var tagged = game.seats().size() > 1 && !Kinds.named(game.kind()).scoresAddUp();}
@for(int seat = 0; seat < game.seats().size(); seat++)
  !{var sitting = game.seats().get(seat);}
  <span>
    ${sitting.player().name()} <b>${Words.result(game, seat)}</b>
    @if(tagged)@template.parts.won(v = v, game = game, seat = seat)@endif
    @if(!sitting.enteredBy().isEmpty()) <span class="muted small">(${Words.enteredBy(v, sitting.enteredBy())})</span>@endif
  </span>
@endfor
