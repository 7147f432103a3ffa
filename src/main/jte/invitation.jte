@import dev.scorebook.web.InvitationPages
@import dev.scorebook.web.Visit
@param Visit v
@param InvitationPages.Slip page
@template.layout(v = v, title = v.t("Invitation", "초대"), body = @`
  <section class="card narrow">
    <h1>${v.t("Invitation for {0}", "{0} 님의 초대", page.player().name())}</h1>
    @if(page.code() == null)
      <p>${v.t("It has been used, or has run out.", "이미 썼거나 기한이 지났습니다.")} <a href="/players/${page.player().id().toString()}/manage">${v.t("Make another", "새로 만들기")}</a></p>
    @else
      <p>${v.t("Let them scan this, or send them the link. It works once, for seven days.", "이 코드를 찍게 하거나 링크를 보내 주세요. 7일 안에 한 번 쓸 수 있습니다.")}</p>
      @template.parts.onlyHere(v = v)
      @template.parts.qr(v = v, code = page.code())
      <label>${v.t("Link", "링크")} <input value="${page.link()}" readonly></label>
    @endif
    <a class="button" href="/players">${v.t("Done", "완료")}</a>
  </section>
`)
