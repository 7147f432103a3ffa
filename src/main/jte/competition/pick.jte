@import dev.scorebook.competition.season.Side
@import dev.scorebook.web.competitions.MatchCard
@param MatchCard card
@param Side side
@param String name
@param String draft
@param String chosen
@param String label
<select name="${name}" data-draft="${draft}" autocomplete="off" aria-label="${label}">
  @for(String player : card.names(side.roster()))<option value="${player}" selected="${player.equals(chosen)}">${player}</option>@endfor
</select>
