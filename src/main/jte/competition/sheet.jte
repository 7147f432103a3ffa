@import dev.scorebook.competition.TermsInWords
@import dev.scorebook.competition.season.Section
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@param Visit v
@param CompetitionPages.Sheet page
!{var sheet = page.sheet(); var state = page.season().state(); var format = state.format(); var referee = v.is(Role.REFEREE);}
!{var export = "/api/v1/exports" + page.path() + "?lang=" + v.language().tag() + (page.latest() ? "" : "&round=" + sheet.round()) + "&asOf=" + Visit.encoded(page.asOf());}
@template.layout(v = v, title = sheet.title(), bare = page.tv(), summary = page.summary(), body = @`
  <div class="competition ${format.id()}" data-module="league">
    <div class="heading" data-module="${page.tv() ? "tv" : null}">
      <h1>${sheet.title()}</h1>
      <nav class="links screen-only" aria-label="${v.t("This competition", "이 대회")}">
        @if(page.tv())
          <a href="${page.path()}">${v.t("Leave the large view", "큰 화면 끝내기")}</a>
        @else
          @if(state.created().group() != null)<a href="/groups/${state.created().group().toString()}">${v.t("Group", "모임")}</a>@endif
          <a href="${page.path()}?tv=true">${v.t("TV view", "큰 화면")}</a>
          <a href="${page.path()}/audit">${v.t("Audit trail", "변경 기록")}</a>
          @if(referee)<a href="${page.path()}/manage">${v.t("Manage", "관리")}</a>@endif
          @template.parts.share(v = v, allowed = referee)
        @endif
      </nav>
    </div>
    @if(!page.tv() && format.goesByRounds())
      <form class="inline screen-only" data-follows>
        <label>${v.t("Round", "라운드")}
          <select name="round">
            <option value="">${v.t("Latest", "최근")}</option>
            @for(int round = 1; round <= page.season().rounds(); round++)
              <option value="${round}" selected="${round == sheet.round() && !page.latest()}">${round} · ${state.dateOf(round).toString()}</option>
            @endfor
          </select>
        </label>
        <label>${v.t("As it stood on", "기준일")} <input type="date" name="asOf" value="${page.asOf()}"></label>
      </form>
    @endif
    @template.parts.asOf(v = v, asOf = page.asOf())
    <div id="standing" data-module="${page.asOf().isEmpty() ? "refresh" : null}">
      <p class="muted">${v.t(state.kind().title())} · ${sheet.subtitle()} @template.competition.status(v = v, status = page.season().status())</p>
      @if(page.isOpen())@template.competition.next(v = v, page = page)@endif
      @if(page.bracket() != null)
        @template.competition.calls(v = v, page = page)
        @template.competition.bracket(v = v, path = page.path(), picture = page.bracket())
      @endif
      <div class="panels">
        @if(!page.tv() || page.bracket() == null)
          @for(Section section : sheet.sections(Section.Role.TABLE))@template.competition.section(section = section)@endfor
          @if(format.goesByRounds())
            @for(Section section : page.tv() ? sheet.sections(Section.Role.RESULTS) : sheet.sections(Section.Role.RESULTS, Section.Role.COMING))@template.competition.section(section = section)@endfor
          @endif
        @endif
        @if(!page.inPlay().isEmpty())
          <section class="screen-only" id="in-play">
            <h2>${v.t("In play", "진행 중")}</h2>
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
      </div>
      @if(sheet.key().isPresent())<p class="muted" id="key">${sheet.key().get()}</p>@endif
      @if(sheet.sections().isEmpty())<p class="empty">${v.t("Nobody has been entered yet.", "아직 참가자가 없습니다.")}</p>@endif
      @if(!page.tv())
        <div class="teams">@for(Section section : sheet.sections(Section.Role.TEAM, Section.Role.PLAYERS))@template.competition.section(section = section)@endfor</div>
        <div class="highs">@for(Section section : sheet.sections(Section.Role.HIGHS))@template.competition.section(section = section)@endfor</div>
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
      @endif
    </div>
    @if(!page.tv())
      <p class="actions">
        <button type="button" data-copy="${export}&format=text">${v.t("Copy for a chat", "채팅용으로 복사")}</button>
        <button type="button" data-print>${v.t("Print", "인쇄")}</button>
        <a class="button" href="${export}&format=xlsx">${v.t("Download for Excel", "엑셀로 내려받기")}</a>
      </p>
      <label class="screen-only" id="copied" hidden><span role="status"></span> <textarea readonly rows="8"></textarea></label>
      @if(!format.pairsSides() && referee && page.isOpen())@template.competition.teams(v = v, page = page)@endif
      @template.parts.checkpoint(v = v, head = page.checkpoint())
    @endif
  </div>
`)
