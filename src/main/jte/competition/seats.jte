@import dev.scorebook.competition.NamedSeason
@import dev.scorebook.competition.season.Outcome
@import dev.scorebook.web.Words
@param NamedSeason named
@param Outcome game
!{var names = game.players().stream().map(player -> named.nameOf(named.season().facts().heirOf(player))).toList(); var byTotals = named.season().state().byTotals();}
!{int shown = byTotals ? names.size() : 2; var figures = byTotals ? game.results() : game.matchScore();}
<a class="scores" href="/games/${game.game().toString()}">@for(int side = 0; side < shown; side++)<span>${Words.side(names, side, shown)} <b>${figures.get(side)}</b></span>@endfor</a>
