@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@param Visit v
@if(v.reach().linksWorkOnlyHere())
  <p class="confirm" id="only-here">
    ${v.t("For now, this link and its code work only on this computer.", "지금은 이 링크와 코드가 이 컴퓨터에서만 열립니다.")}
    @if(v.is(Role.ADMIN))
      <a href="/admin/phones">${v.t("Let phones join, and come back here.", "휴대폰 접속을 허용한 뒤 다시 오세요.")}</a>
    @else
      ${v.t("An admin can let phones join.", "관리자가 휴대폰 접속을 허용할 수 있습니다.")}
    @endif
  </p>
@endif
