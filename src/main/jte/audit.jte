@import dev.scorebook.audit.Audits
@import dev.scorebook.web.RecordPages
@import dev.scorebook.web.Visit
@import java.time.Instant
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
  @if(page.audit().intact())
    <p class="good">${v.t("The chain of events is intact, and sealed by this server.", "기록이 온전하며 이 서버의 봉인이 있습니다.")}</p>
  @else
    @template.parts.alert(v = v, text = v.t("the record is broken at event {0}: {1}", "기록이 {0}번 이벤트에서 깨졌습니다: {1}", page.audit().brokenAt(), page.audit().cause()))
  @endif
  <ol class="rows">
    @for(Audits.Entry entry : page.entries().items())
      <li class="${entry.reason() != null || entry.type().equals("MoveUndone") ? "marked" : null}">
        <div class="entry">
          <div>${entry.what()}@if(entry.reason() != null)<p class="prose">“${entry.reason()}”</p>@endif</div>
          <span class="muted">${entry.seq()} · ${entry.by().name()} · ${entry.scoresAfter() == null ? entry.at() : v.when(Instant.parse(entry.at()))}</span>
        </div>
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
