@import dev.scorebook.web.DisputePages
@import dev.scorebook.web.Visit
@param Visit v
@param DisputePages.Bench page
@template.layout(v = v, title = v.t("Ruling", "판정"), body = @`
  <h1>${v.t("Ruling", "판정")}</h1>
  <ul class="rows"><li>@template.parts.dispute(v = v, dispute = page.dispute(), decides = false)</li></ul>
  <p>${v.t("This dispute has been decided.", "이미 판정이 끝난 이의입니다.")} <a href="/games/${page.game().id().toString()}">${v.t("To the game", "게임으로")}</a></p>
`)
