@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@param Visit v
@param CompetitionPages.Sheet page
!{var state = page.season().state(); var format = state.format();}
@if(!page.inPlay().isEmpty())
  <section class="screen-only" id="in-play">
    <div class="head"><h2>${v.t("In play", "진행 중")}</h2></div>
    <ul class="rows">
      @for(CompetitionPages.InPlay one : page.inPlay())
        !{var lane = one.fixture().lanes();}
        <li>
          <span class="muted">
            @if(lane != null)${v.t("Lanes {0}–{1}", "{0}–{1} 레인", lane, lane + 1)} · @elseif(format.pairsSides())${v.t(page.season().titleOf(one.fixture()))} · @endif
            ${state.byTotals() ? v.t("game {0}", "{0}게임", one.slot()) : v.t("match {0}", "{0}번째 매치", one.slot())}
          </span>
          @template.competition.seats(named = page.named(), game = one.game())
        </li>
      @endfor
    </ul>
  </section>
@endif
