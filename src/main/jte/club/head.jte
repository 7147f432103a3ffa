@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.GroupHead
@import gg.jte.Content
@param Visit v
@param GroupHead head
@param String tab
@param String span = ""
@param Content first = null
@param Content more = null
!{var kind = head.rules().kind(); var referee = v.is(Role.REFEREE);}
<div class="hero">
  <div class="title">
    <div><p class="label">${v.kind(kind)} · ${v.t("members: {0}", "회원 {0}명", head.group().members().size())}</p><h1>${head.group().name()}</h1></div>
    <div class="actions">
      ${first}
      <a class="button ${first == null ? "primary" : ""}" href="/new/${kind}?group=${head.group().id().toString()}">${v.t("New game", "새 게임")}</a>
      @if(referee && !head.hasSeason())
        <a class="button" href="${head.path()}/roster">${v.t("Add members", "회원 추가")}</a>
        @if(head.rules().mostSeats() == 1)<a class="button" href="${head.path()}/assignment">${v.t("Set an assignment", "과제 내기")}</a>@endif
      @endif
      @if(referee || (head.hasSeason() && head.kinds().size() > 1))
        @template.parts.menu(v = v, items = @`
          @if(referee)
            <a href="${head.at("/manage")}">${v.t("Settings", "모임 설정")}</a>
            @if(head.hasSeason())<a href="${head.path()}/roster">${v.t("Add members", "회원 추가")}</a>@endif
            <a href="${head.path()}/codes">${v.t("Sign-in codes", "로그인 코드")}</a>
          @endif
          @for(String other : head.kinds())
            @if(head.hasSeason() && !other.equals(kind))<a href="${head.path()}?kind=${other}">${v.kind(other)}</a>@endif
          @endfor
        `)
      @endif
    </div>
  </div>
  ${more}
</div>
@if(head.hasSeason())
  <nav class="tabs" aria-label="${v.t("This group", "이 모임")}">
    <a href="${head.at("")}${span}" aria-current="${tab.equals("season") ? "page" : null}">${v.t("Season", "시즌")}</a>
    <a href="${head.at("/nights")}${span}" aria-current="${tab.equals("nights") ? "page" : null}">${v.t("Nights", "출석부")}</a>
    <a href="${head.at("/averages")}" aria-current="${tab.equals("averages") ? "page" : null}">${v.t("Averages", "에버")}</a>
    <a href="${head.at("/awards")}${span}" aria-current="${tab.equals("awards") ? "page" : null}">${v.t("Awards", "시상")}</a>
    <a href="${head.at("/games")}" aria-current="${tab.equals("games") ? "page" : null}">${v.t("Games", "기록")}</a>
  </nav>
@else
  @template.parts.kindTabs(v = v, kinds = head.kinds(), chosen = kind, address = one -> head.path() + "?kind=" + one + span)
@endif
