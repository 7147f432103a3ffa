@import dev.scorebook.web.Visit
@param Visit v
@param String address
@param boolean nights = false
<p class="actions">
  <a class="button" href="/api/v1/exports${address}&format=xlsx&lang=${v.language().tag()}&fresh=true">@template.parts.icon(name = "download") ${v.t("Download for Excel", "엑셀로 내려받기")}</a>
  <a class="button" href="/api/v1/exports${address}&format=csv&lang=${v.language().tag()}&fresh=true">CSV</a>
  @if(nights)<a class="button" href="/api/v1/exports${address}&table=nights&format=xlsx&lang=${v.language().tag()}&fresh=true">${v.t("Each night’s games", "경기일별 기록")}</a>@endif
</p>
