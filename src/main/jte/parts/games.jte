@import dev.scorebook.game.GameView
@import dev.scorebook.game.Status
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<GameView> games
<ul class="rows">
  @for(GameView game : games)
    <li>
      <a href="/games/${game.id().toString()}">
        <span class="muted">${v.kind(game.kind())} · ${v.when(game.playedAt())} @template.parts.flags(v = v, status = Status.FINISHED, disputed = game.disputed())</span>
        <span class="scores">@template.parts.lineup(v = v, game = game)</span>
      </a>
    </li>
  @endfor
</ul>
