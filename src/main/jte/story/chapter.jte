@import dev.scorebook.web.Html
@import dev.scorebook.web.RecordPages
@import dev.scorebook.web.Story
@import dev.scorebook.web.Visit
@param Visit v
@param RecordPages.Trail page
@param Story.Chapter chapter
!{var entry = chapter.last(); var type = entry.type(); var who = chapter.people(); var decision = page.decisions().get(entry.seq()); var position = page.positions().get(entry.seq());}
!{var opened = type.equals("DisputeOpened"); var ruled = type.equals("DisputeRuled");}
<li>
  <span class="badge ${chapter.isRun() ? "" : ruled ? "ruled" : "bad"}">@template.parts.icon(name = chapter.isRun() ? "edit" : opened ? "flag" : ruled ? "ruling" : "close")</span>
  <header>
    <h3>
      @if(chapter.isRun())${entry.seq() == 1 ? v.t("{0} started the game", "{0} 님이 게임 시작", who) : v.t("{0} kept the score", "{0} 님이 점수 기록", who)}
      @elseif(opened)${v.t("{0} disputed it", "{0} 님이 이의 제기", who)}
      @elseif(ruled && decision == null)${v.t("{0} ruled", "{0} 님이 판정", who)}
      @elseif(ruled)${decision.upheld() ? v.t("{0} upheld the dispute", "{0} 님이 이의를 인정", who) : v.t("{0} rejected the dispute", "{0} 님이 이의를 기각", who)}
      @elseif(type.equals("GameVoided"))${v.t("{0} voided the game", "{0} 님이 게임을 무효 처리", who)}
      @else${v.t("{0} abandoned the game", "{0} 님이 게임을 중단", who)}@endif
    </h3>
    <span class="muted">${chapter.when(v)}</span>
  </header>
  @if(chapter.isRun())
    <details open="${!page.audit().intact()}">
      <summary>${v.t(chapter.entries().size() == 1 ? "One entry" : "{0} entries", "기록 {0}건", chapter.entries().size())}</summary>
      <ol class="rows">@for(var one : chapter.entries())<li class="${one.type().equals("MoveUndone") ? "marked" : null}">@template.parts.deed(v = v, entry = one)</li>@endfor</ol>
    </details>
  @else
    @if(entry.reason() != null)<blockquote class="said prose">“${entry.reason()}”</blockquote>@endif
    <%-- Where it names no move and changes nothing, the heading has said it all. --%>
    @if(entry.what().matches("(?s).*[:;].*") || entry.scoresAfter() == null)<p class="muted">${Html.sentence(entry.what())}</p>@endif
  @endif
  @if(decision != null && decision.sheets() != null)
    <div class="card both-sheets">
      <p class="label">${v.t("Before", "판정 전")}</p><div>$unsafe{decision.sheets().before()}</div>
      <p class="label">${v.t("After", "판정 후")}</p><div>$unsafe{decision.sheets().after()}</div>
    </div>
  @endif
  @if(position != null && page.board() != null && (decision == null || decision.upheld()))
    <div class="links">
      <a href="${page.board()}${position - 1}">${v.t("The board just before", "직전 순위표")}</a>
      <a href="${page.board()}${position}">${v.t("The board just after", "직후 순위표")}</a>
    </div>
  @endif
</li>
