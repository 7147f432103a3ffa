@import dev.scorebook.referee.audit.Audits
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@param Visit v
@param CompetitionPages.Trail page
@template.layout(v = v, title = v.t("Audit trail", "변경 기록"), body = @`
  <div class="heading">
    <h1>${v.t("Audit trail", "변경 기록")}</h1>
    <nav class="links" aria-label="${v.t("This competition", "이 대회")}"><a href="/competitions/${page.competition().toString()}">${v.t("Back to the competition", "대회로")}</a></nav>
  </div>
  @template.parts.verdict(v = v, audit = page.audit())
  <ol class="rows">
    @for(Audits.Entry entry : page.entries().items())<li class="${entry.reason() != null ? "marked" : null}">@template.parts.deed(v = v, entry = entry)</li>@endfor
  </ol>
  @template.parts.more(v = v, cursor = page.entries().next())
`)
