@import dev.scorebook.club.players.Role
@import dev.scorebook.network.Joining
@import dev.scorebook.web.Visit
@param Visit v
@if(v.reach().linksWorkOnlyHere())
  !{var joining = v.reach().joining();}
  <form class="confirm" id="only-here" method="post" action="/admin/phones">
    <p>${v.t("For now, this link and its code work only on this computer.", "지금은 이 링크와 코드가 이 컴퓨터에서만 열립니다.")}</p>
    @if(!v.is(Role.ADMIN))
      ${v.t("An admin can let phones join.", "관리자가 휴대폰 접속을 허용할 수 있습니다.")}
    @elseif(joining.way() == Joining.Way.SWITCH && !joining.on())
      @template.parts.csrf(v = v)
      <input type="hidden" name="next" value="${v.address()}">
      <button class="primary" name="on" value="true">${v.t("Let phones join", "휴대폰 접속 허용")}</button>
    @else
      <a href="/admin/phones">${v.t("See why", "이유 보기")}</a>
    @endif
  </form>
@endif
