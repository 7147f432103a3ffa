@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@param Visit v
@param CompetitionPages.Sheet page
!{var tournament = page.tournament(); var plan = tournament.plan(); var season = page.season(); var over = season.status().equals("finished");}
!{var acts = over && page.isOpen() && v.is(Role.REFEREE);}
@if(tournament.stages().size() > 1 && !page.tv())
  <nav class="actions" aria-label="${v.t("Stages", "단계")}">
    @for(int stage = 0; stage < tournament.stages().size(); stage++)
      !{var current = stage == tournament.shown();}
      <a class="button ${current ? "primary" : ""}" href="${tournament.pathOf(stage)}" aria-current="${current ? "page" : null}">${v.t(tournament.titleOf(stage))}</a>
    @endfor
  </nav>
@endif
@if(tournament.outdated() != null)<p class="confirm" id="stage-changed">${v.t(tournament.outdated())}</p>@endif
@if(plan != null && acts)
  <p class="actions"><a class="button primary large" href="${page.path()}/next">${v.t("See who goes on", "진출자 확인")}</a></p>
@elseif(plan != null)
  <p class="muted">
    ${season.state().pools().isEmpty() ? v.t("The top {0} go on.", "상위 {0}위까지 본선에 올라갑니다.", plan.top()) : v.t("The top {0} of each group go on.", "각 조 {0}위까지 본선에 올라갑니다.", plan.top())}
  </p>
@elseif(acts && season.format().goesByRounds() && tournament.stages().size() == 1)
  <p class="actions"><a class="button" href="${page.path()}/next-season">${v.t("Next season", "다음 시즌")}</a></p>
@endif
