@import dev.scorebook.competition.CompetitionAudits
@import dev.scorebook.rules.Phrase
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.AuditPage
@import java.time.Instant
@param Visit v
@param AuditPage.Shown page
!{var chain = page.trail().chain(); var writes = page.trail().items(); var path = "/competitions/" + chain.game(); var none = v.t("no result", "결과 없음");}
@template.layout(v = v, slim = true, title = v.t("Audit trail", "변경 기록"), body = @`
  <div class="hero">
    <nav class="back" aria-label="${v.t("This competition", "이 대회")}">
      <a href="${path}">@template.parts.icon(name = "back") ${v.t("Back to the competition", "대회로")}</a>
    </nav>
    <h1>${v.t("Audit trail", "변경 기록")}</h1>
  </div>
  @template.parts.verdict(v = v, brokenAt = chain.brokenAt(), cause = chain.cause())
  <nav class="tabs" aria-label="${v.t("What is listed", "표시할 기록")}">
    <a href="${path}/audit" aria-current="${page.onlyReasoned() ? null : "page"}">${v.t("Everything", "전체")}</a>
    <a href="${path}/audit?changes=true" aria-current="${page.onlyReasoned() ? "page" : null}">${v.t("Changes and disputes", "정정과 이의")}</a>
  </nav>
  @if(writes.items().isEmpty())
    <p class="empty">${v.t("Nothing has been corrected or disputed.", "정정이나 이의가 없습니다.")}</p>
  @else
    <ol class="rows">
      @for(CompetitionAudits.Item write : writes.items())
        <li class="${write.reason() != null ? "marked" : null}">
          <div class="entry">
            <div>
              @for(Phrase line : write.lines())
                !{var text = v.t(line); int colon = text.indexOf(": ");}
                @if(text.length() > 140 && colon > 0 && write.reason() == null)
                  <details><summary>${text.substring(0, colon + 1)}</summary>${text.substring(colon + 1)}</details>
                @else
                  <div>${text}</div>
                @endif
              @endfor
              @if(write.reason() != null)<p class="prose">“${write.reason()}”</p>@endif
            </div>
            <span class="muted">${write.by().name()} · ${chain.brokenAt() != null ? write.at() : v.when(Instant.parse(write.at()))}</span>
          </div>
          @if(!write.moved().isEmpty())
            <ul class="moved" aria-label="${v.t("What it moved", "바뀐 결과")}">
              @for(CompetitionAudits.Moved moved : write.moved())
                <li>${v.t(moved.fixture())}: @if(moved.before() != null)<del>${v.t(moved.before())}</del> → @endif<ins>${moved.after() == null ? none : v.t(moved.after())}</ins></li>
              @endfor
            </ul>
          @endif
          <div class="links">
            @if(write.before() != null)<a href="${path}?asOf=${write.before()}">${v.t("The table just before", "직전 순위표")}</a>@endif
            @if(!write.moved().isEmpty())<a href="${path}?asOf=${write.after()}">${v.t("Just after", "직후 순위표")}</a>@endif
            @if(write.game() != null)<a href="/games/${write.game().toString()}">${v.t("The game", "게임 보기")}</a>@endif
          </div>
        </li>
      @endfor
    </ol>
  @endif
  @template.parts.more(v = v, cursor = writes.next())
`)
