@import dev.scorebook.network.Certification
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@param Visit v
@param Certification state
<section class="card" id="certificate">
  <h2>${v.t("Certificate for {0}", "{0} 인증서", state.domain())}</h2>
  <p>${state.endsAt() == null ? v.t("There is none yet.", "아직 없습니다.") : v.t("Good until {0}.", "유효 기간: {0}까지.", v.when(state.endsAt()))}</p>
  @if(state.failure() != null)
    <form method="post" action="/admin/certificate">
      @template.parts.csrf(v = v)
      <p class="alert">${Html.sentence(v.t("no new one could be had: {0}", "새 인증서를 받지 못했습니다: {0}", state.failure()))}</p>
      <p>${v.t("The next try is at {0}.", "다음 시도: {0}", v.when(state.nextTry()))}</p>
      <button>${v.t("Try again now", "지금 다시 시도")}</button>
    </form>
  @elseif(state.endsAt() != null)
    <p class="muted">${v.t("It renews itself on {0}.", "{0}에 저절로 갱신됩니다.", v.when(state.nextTry()))}</p>
    @if(!state.visited())
      <p class="confirm">
        ${v.t("Nobody has come over HTTPS since the start. If the site does not open, open port 443 in the firewall and the router.",
          "시작한 뒤로 HTTPS 접속이 없었습니다. 사이트가 열리지 않으면 방화벽과 공유기에서 443번 포트를 여세요.")}
      </p>
    @endif
  @endif
</section>
