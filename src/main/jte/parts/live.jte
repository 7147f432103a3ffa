@import dev.scorebook.store.Json
@import dev.scorebook.web.GamePages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param GamePages.Live page
!{var game = page.game();}
<div id="live" class="${game.seats().size() > 4 ? "crowded" : null}" data-version="${game.version()}" data-status="${game.status().id()}" data-moves="${page.moves()}"
  data-next="${game.next()}" data-undoable="${page.undo() ? "true" : null}" data-names="${Json.write(Words.bySeat(game))}" data-legal="${Json.write(page.legal())}">
  <p class="muted flags"><span class="when">${v.when(game.playedAt())}</span> @template.parts.flags(v = v, status = game.status(), disputed = game.disputed())</p>
  <div class="sheet ${game.kind()}">${page.sheet()}</div>
</div>
