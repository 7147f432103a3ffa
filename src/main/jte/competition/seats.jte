@import dev.scorebook.competition.NamedSeason
@import dev.scorebook.competition.season.Outcome
@param NamedSeason named
@param Outcome game
<a class="scores" href="/games/${game.game().toString()}">@for(int seat = 0; seat < game.players().size(); seat++)<span>${named.nameOf(named.season().facts().heirOf(game.players().get(seat)))} <b>${game.results().get(seat)}</b></span>@endfor</a>
