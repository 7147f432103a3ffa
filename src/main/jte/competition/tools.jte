@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@param Visit v
@param CompetitionPages.Sheet page
!{var sheet = page.sheet(); var state = page.season().state(); var referee = v.is(Role.REFEREE);}
!{var export = "/api/v1/exports" + page.path() + "?lang=" + v.language().tag() + (page.latest() ? "" : "&round=" + sheet.round()) + "&asOf=" + Visit.encoded(page.asOf());}
<div class="actions">
  <a class="button" href="${page.path()}?tv=true" aria-label="${v.t("TV view", "큰 화면")}">@template.parts.icon(name = "tv") ${v.t("TV", "큰 화면")}</a>
  @template.parts.picture(v = v)
  @template.parts.share(v = v, allowed = referee)
  @template.parts.menu(v = v, items = @`
    @if(referee)<a href="${page.path()}/manage">@template.parts.icon(name = "manage") ${v.t("Manage", "관리")}</a>@endif
    @if(referee && page.isOpen() && state.format().playsOffTies() && page.season().status().equals("playing"))
      <a href="${page.path()}/manage#add-entrant">@template.parts.icon(name = "plus") ${v.t("Add a latecomer", "늦게 온 참가자 추가")}</a>
      <a href="${page.path()}/manage#entrants">@template.parts.icon(name = "close") ${v.t("Withdraw someone", "중도 기권 처리")}</a>
    @endif
    @if(referee && page.isOpen())
      @if(page.season().status().equals("finished"))<a href="${page.path()}/next">@template.parts.icon(name = "trophy") ${v.t("Send the top on", "상위 참가자로 본선 만들기")}</a>@endif
      <a href="${page.path()}/next-season">@template.parts.icon(name = "go") ${state.format().goesByRounds() ? v.t("Next season", "다음 시즌") : v.t("Play it again", "같은 대회 다시 열기")}</a>
    @endif
    <button type="button" data-copy="${export}&format=text">@template.parts.icon(name = "copy") ${v.t("Copy for a chat", "채팅용으로 복사")}</button>
    <button type="button" data-print>@template.parts.icon(name = "print") ${v.t("Print", "인쇄")}</button>
    <a class="button" href="${export}&format=xlsx">@template.parts.icon(name = "download") ${v.t("Download for Excel", "엑셀로 내려받기")}</a>
    <a class="button" href="${page.path()}/audit">@template.parts.icon(name = "history") ${v.t("Audit trail", "변경 기록")}</a>
    @if(state.created().group() != null)
      <a class="button" href="/groups/${state.created().group().toString()}">@template.parts.icon(name = "groups") ${v.t("Group", "모임")}</a>
    @endif
    @if(state.format().goesByRounds())
      <form data-follows>
        @if(page.tournament().stages().size() > 1)<input type="hidden" name="stage" value="${page.tournament().shown() + 1}">@endif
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
  `)
</div>
