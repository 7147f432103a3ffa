@import dev.scorebook.web.RecordPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param RecordPages.Trail page
!{var path = "/games/" + page.id(); var game = page.game(); var changes = page.changes();}
@template.layout(v = v, title = v.t("Audit trail", "변경 기록"), body = @`
  <div class="hero">
    <div class="title">
      <div>
        <p class="label">${v.t("Audit trail", "변경 기록")}@if(game != null) · ${v.kind(game.kind())}@endif</p>
        <h1>${v.t(page.headline())}</h1>
        @if(game != null)<p>${Words.summary(v, game)}</p>@endif
      </div>
      @if(changes.size() == 1)@template.story.change(change = changes.get(0))@endif
    </div>
  </div>
  @if(page.paper() != null)<p class="${page.paper().stands() ? "good" : "confirm"}" id="paper">${v.t(page.paper().verdict())}</p>@endif
  <div class="with-side">
    <section>
      <div class="head"><h2>${v.t("What happened", "경과")}</h2><a href="${path}">${v.t("Back to the game", "게임으로")}</a></div>
      <ol class="story">@for(var chapter : page.chapters())@template.story.chapter(v = v, page = page, chapter = chapter)@endfor</ol>
      @template.parts.more(v = v, cursor = page.next())
    </section>
    <div>
      @if(!changes.isEmpty())
        <div class="head">
          <h2>${v.t("What it moved", "바뀐 결과")}</h2>
          @if(game.competition() != null)<a href="/competitions/${game.competition().id().toString()}/audit?changes=true">${v.t("In the competition", "대회에서 보기")}</a>@endif
        </div>
        <ul class="rows">
          @for(var change : changes)<li><div class="row"><span class="what">${change.player()}</span>@template.story.change(change = change)</div></li>@endfor
        </ul>
      @endif
      <div class="head"><h2>${v.t("The proof", "증명")}</h2></div>
      <div class="card">
        @template.parts.verdict(v = v, brokenAt = page.audit().brokenAt(), cause = page.audit().cause())
        <div class="links">
          @if(page.hasReceipt())<a href="${path}/receipt">${v.t("Receipt", "확인서")}</a>@endif
          <a href="/api/v1/key" download="scorebook.pem">${v.t("Key for checking receipts", "확인서 검증 키")}</a>
        </div>
      </div>
    </div>
  </div>
`)
