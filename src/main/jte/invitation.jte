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
    @template.parts.onlyHere(v = v)
    <a class="button" href="/players">${v.t("Done", "완료")}</a>
  </section>
`)
