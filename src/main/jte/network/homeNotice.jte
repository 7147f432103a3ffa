@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@param Visit v
@if(v.is(Role.ADMIN) && v.reach().certification().filter(state -> state.failure() != null).isPresent())
  <p class="confirm" id="certificate-failed"><a href="/admin#certificate">${v.t("The site's certificate could not be renewed.", "사이트 인증서를 갱신하지 못했습니다.")}</a></p>
@endif
