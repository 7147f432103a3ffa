@import dev.scorebook.web.HomePages
@import dev.scorebook.web.Visit
@param Visit v
@param HomePages.Home page
<%-- What is next for the visitor. Only the most pressing is lit. --%>
@if(page.own().size() + page.homework().size() + page.fixtures().size() > 0)
  <ul class="fixtures" id="own" aria-label="${v.t("Next for you", "내가 할 일")}">
    @for(var game : page.own())
      <li>@template.parts.gameCard(v = v, game = game, action = v.t("Keep playing", "이어서 하기"), lit = game == page.own().get(0))</li>
    @endfor
    @for(var assignment : page.homework())
      <li>
        <div class="fixture homework ${page.own().isEmpty() && assignment == page.homework().get(0) ? "lit" : ""}">
          <header>
            <span class="label">${v.t("Assignment", "과제")}</span>
            @if(assignment.due() != null)<span class="tag">${v.t("due {0}", "기한 {0}", assignment.due())}</span>@endif
          </header>
          <p class="side"><span>${assignment.title()}</span></p>
          @template.parts.sit(v = v, assignment = assignment.id(), text = v.t("Start", "시작"))
        </div>
      </li>
    @endfor
    @for(var fixture : page.fixtures())
      !{var lit = page.own().isEmpty() && page.homework().isEmpty() && fixture == page.fixtures().get(0);}
      <li>@template.competition.fixtureCard(v = v, page = fixture, lit = lit, own = true, withCompetition = true)</li>
    @endfor
  </ul>
@endif
