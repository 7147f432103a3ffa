@import dev.scorebook.referee.audit.Audits
@import dev.scorebook.web.RecordPages
@import dev.scorebook.web.Visit
@param Visit v
@param RecordPages.Trail page
@template.layout(v = v, title = v.t("Audit trail", "변경 기록"), body = @`
  <div class="heading">
    <h1>${v.t("Audit trail", "변경 기록")}</h1>
    <nav class="links" aria-label="${v.t("This game", "이 게임")}">
      <a href="/games/${page.game().toString()}">${v.t("Back to the game", "게임으로")}</a>
      <a href="/api/v1/key" download="scorebook.pem">${v.t("Key for checking receipts", "확인서 검증 키")}</a>
    </nav>
  </div>
  @template.parts.verdict(v = v, brokenAt = page.audit().brokenAt(), cause = page.audit().cause())
  <ol class="rows">
    @for(Audits.Entry entry : page.entries().items())
      <li class="${entry.reason() != null || entry.type().equals("MoveUndone") ? "marked" : null}">
        @template.parts.deed(v = v, entry = entry)
        !{var position = page.decisions().get(entry.seq());}
        @if(position != null && page.board() != null)
          <div class="links">
            <a href="${page.board()}${position - 1}">${v.t("The board just before", "직전 순위표")}</a>
            <a href="${page.board()}${position}">${v.t("The board just after", "직후 순위표")}</a>
          </div>
        @endif
      </li>
    @endfor
  </ol>
  @template.parts.more(v = v, cursor = page.entries().next())
`)
