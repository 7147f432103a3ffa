@import dev.scorebook.web.PlayerPages
@import dev.scorebook.web.Visit
@param Visit v
@param PlayerPages.Invitation page
@template.layout(v = v, title = v.t("Invitation", "초대"), body = @`
  <section class="card narrow">
    <h1>${v.t("Invitation for {0}", "{0} 님의 초대", page.player().name())}</h1>
    <p>${v.t("Let them scan this, or send them the link. It works once, for seven days.", "이 코드를 찍게 하거나 링크를 보내 주세요. 7일 안에 한 번 쓸 수 있습니다.")}</p>
    @template.parts.qr(v = v, code = page.code())
    <label>${v.t("Link", "링크")} <input value="${page.link()}" readonly></label>
    @if(page.onlyThisMachine())
      <p class="confirm">${v.t("This address works only on this computer. For phones, start the server with --host 0.0.0.0, open it by this computer's network address, and invite from there.", "이 주소는 이 컴퓨터에서만 열립니다. 휴대폰에서 쓰려면 서버를 --host 0.0.0.0으로 시작하고, 이 컴퓨터의 네트워크 주소로 접속해 초대하세요.")}</p>
    @endif
    <a class="button" href="/players">${v.t("Done", "완료")}</a>
  </section>
`)
