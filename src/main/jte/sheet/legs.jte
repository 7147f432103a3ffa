@import dev.scorebook.web.Voice
@param Voice v
@param int won
@param int needed
@if(needed > 5)
  <span>${v.t("Legs", "레그")} <b>${won}</b></span>
@else
  <span class="pips" role="img" aria-label="${v.t("Legs won: {0}", "이긴 레그: {0}", won)}">@for(int leg = 0; leg < Math.max(won, needed); leg++)<i class="${leg < won ? "taken" : null}"></i>@endfor</span>
@endif
