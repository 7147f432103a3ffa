@import dev.scorebook.game.GameView
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<GameView> games
<ul class="fixtures">
  @for(GameView game : games)<li>@template.parts.gameCard(v = v, game = game)</li>@endfor
</ul>
