@import dev.scorebook.web.Visit
@param Visit v
@param String address
<p class="actions">
  <a class="button" href="/api/v1/exports${address}&format=xlsx&fresh=true">@template.parts.icon(name = "download") ${v.t("Download for Excel", "엑셀로 내려받기")}</a>
  <a class="button" href="/api/v1/exports${address}&format=csv&fresh=true">CSV</a>
</p>
