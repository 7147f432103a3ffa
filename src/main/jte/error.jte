@import dev.scorebook.api.Problem
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@param Visit v
@param Problem page
!{var title = switch (page.status()) {
  case 404 -> v.t("Not found", "찾을 수 없습니다");
  case 401, 403 -> v.t("Not allowed", "권한이 없습니다");
  case 500, 503 -> v.t("The server has a problem", "서버에 문제가 있습니다");
  default -> v.t("That did not work", "처리하지 못했습니다");
};}
@template.layout(v = v, title = title, body = @`
  <section class="card narrow">
    <h1>${title}</h1>
    <p id="problem">${Html.sentence(page.detail())}</p>
    <a class="button" href="/">${v.t("To the front page", "첫 화면으로")}</a>
  </section>
`)
