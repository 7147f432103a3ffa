@import dev.scorebook.competition.TermsInWords
@import dev.scorebook.competition.season.Section
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@import java.util.List
@param Visit v
@param CompetitionPages.Sheet page
!{var sheet = page.sheet(); var state = page.season().state(); var format = state.format(); var referee = v.is(Role.REFEREE);}
!{var players = sheet.sections(Section.Role.TEAM, Section.Role.PLAYERS); var highs = sheet.sections(Section.Role.HIGHS);}
!{int week = !format.goesByRounds() ? 1 : Math.max(1, page.isOpen() ? page.week() : sheet.round());}
!{var results = format.goesByRounds() ? sheet.sections(Section.Role.RESULTS) : List.<Section>of(); var coming = sheet.sections(Section.Role.COMING);}
@template.layout(v = v, title = sheet.title(), summary = page.summary(), body = @`
  <div class="competition ${format.id()}" data-module="league">
    <div class="heading">
      <div><p class="label">${v.t(state.kind().title())} · ${v.t(state.created().then() != null ? page.tournament().titleOf(0) : format.title())}</p><h1>${page.tournament().name()}</h1></div>
      @template.competition.tools(v = v, page = page)
    </div>
    <div id="standing" data-module="${page.asOf().isEmpty() ? "refresh" : null}">
      <div class="hero">
        <p class="muted">
          <span class="print-only">${sheet.subtitle()}</span>
          <span class="screen-only">
            @if(format.goesByRounds())${v.t("Round {0} of {1}", "{1}라운드 중 {0}라운드", week, page.season().rounds())} · @endif${v.day(state.dateOf(week))}
          </span>
          @if(!page.season().status().equals("playing"))@template.competition.status(v = v, status = page.season().status())@endif
        </p>
        @template.parts.asOf(v = v, asOf = page.asOf())
        @template.competition.stages(v = v, page = page)
        @if(page.isOpen())@template.competition.next(v = v, page = page)@endif
        @if(!page.brackets().isEmpty())@template.competition.calls(v = v, page = page)@endif
      </div>
      @if(format.goesByRounds())
        <nav class="tabs" aria-label="${v.t("This competition", "이 대회")}">
          <a href="#table" aria-current="true">${v.t("Table", "순위")}</a>
          @if(!coming.isEmpty())<a href="#coming">${v.t("Schedule", "일정")}</a>@endif
          @if(!players.isEmpty())<a href="#players">${v.t("Players", "선수")}</a>@endif
          @if(!highs.isEmpty())<a href="#highs">${v.t("Records", "기록")}</a>@endif
          <a href="${page.path()}/audit">${v.t("Changes", "변경")}</a>
        </nav>
      @endif
      @for(var picture : page.brackets())
        <div class="sideways" tabindex="0" role="group" aria-label="${v.t("Bracket", "대진표")}">@template.competition.bracket(v = v, path = page.path(), picture = picture)</div>
      @endfor
      <div class="${coming.size() + highs.size() + page.inPlay().size() > 0 ? "with-side" : null}">
        <div id="table">
          @for(Section section : sheet.sections(Section.Role.TABLE))@template.competition.section(v = v, section = section)@endfor
          @for(Section section : results)@template.competition.section(v = v, section = section)@endfor
        </div>
        <div>
          @template.competition.inPlay(v = v, page = page)
          <div id="coming">@for(Section section : coming)@template.competition.section(v = v, section = section)@endfor</div>
          <div id="highs">@for(Section section : highs)@template.competition.section(v = v, section = section)@endfor</div>
        </div>
      </div>
      @if(sheet.key().isPresent())<p class="muted" id="key">${sheet.key().get()}</p>@endif
      @if(sheet.sections().isEmpty())<p class="empty">${v.t("Nobody has been entered yet.", "아직 참가자가 없습니다.")}</p>@endif
      <div class="teams" id="players">@for(Section section : players)@template.competition.section(v = v, section = section)@endfor</div>
      @if(format.goesByRounds())
        <p class="muted">
          ${Html.sentence(v.t(TermsInWords.of(state.terms(sheet.round() + 1), false)))}
          @if(state.byTotals())${v.t("Averages and handicaps are for the next round.", "에버와 핸디는 다음 라운드에 적용할 값입니다.")}@endif
        </p>
        @for(var change : state.changes())
          <p class="muted">${v.t("From round {0}: {1} ({2})", "{0}라운드부터: {1} ({2})", change.fromRound(), TermsInWords.of(change.rules(), change.noHandicap()), change.reason())}</p>
        @endfor
      @elseif(state.created().seeding() != null)
        <p class="muted">${state.created().seeding().equals("lot") ? v.t("Seeded by lot.", "추첨으로 시드를 정했습니다.") : v.t("Seeded by rating.", "레이팅 순으로 시드를 정했습니다.")}</p>
      @endif
    </div>
    <label class="screen-only" id="copied" hidden><span role="status"></span> <textarea readonly rows="8"></textarea></label>
    @if(!format.pairsSides() && referee && page.isOpen())@template.competition.teams(v = v, page = page)@endif
    @template.parts.checkpoint(v = v, head = page.checkpoint())
  </div>
`)
