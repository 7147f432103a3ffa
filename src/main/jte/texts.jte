@import dev.scorebook.club.players.Role
@import dev.scorebook.rules.Library
@import dev.scorebook.club.texts.PracticeText
@import dev.scorebook.web.TextPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param TextPages.Shelf page
@template.layout(v = v, slim = true, title = v.t("Practice texts", "연습 글"), body = @`
  <h1>${v.t("Practice texts", "연습 글")}</h1>
  <nav class="tabs" aria-label="${v.t("Texts", "연습 글")}">
    @for(String language : Library.LANGUAGES)
      @for(String mode : Library.MODES)
        <a href="/texts?mode=${mode}&language=${language}"
          aria-current="${mode.equals(page.mode()) && language.equals(page.language()) ? "page" : null}">${v.t("{0}: {1}", "{0} {1}", Words.of(language), Words.of(mode))}</a>
      @endfor
    @endfor
  </nav>
  @if(v.is(Role.REFEREE))
    <details class="card">
      <summary>${v.t("Add a text", "글 추가")}</summary>
      <form data-api="POST /texts" data-then="/texts?mode={mode}&language={language}&q={text}">
        @template.parts.textFields(v = v, mode = page.mode(), language = page.language(), title = "", text = "")
        <button class="primary">${v.t("Add", "추가")}</button>
      </form>
    </details>
  @endif
  @template.parts.filters(address = "/texts", role = "search", fields = @`
    <input type="hidden" name="mode" value="${page.mode()}">
    <input type="hidden" name="language" value="${page.language()}">
    @template.parts.search(v = v, text = page.search())
  `)
  <div id="view">
    @if(page.texts().items().isEmpty())
      <p class="empty">${v.t("No text matches. Try another word; a referee can add texts.", "찾는 글이 없습니다. 다른 말로 찾아보세요. 글은 심판이 추가할 수 있습니다.")}</p>
    @else
      <ul class="rows">
        @for(PracticeText text : page.texts().items())
          <li>
            <div class="entry">
              <div lang="${text.language()}">
                @if(text.title() != null)<b>${text.title()}</b>@endif<p class="prose clipped">${text.text()}</p>
                @if(v.is(Role.REFEREE))@for(var warning : text.warnings())<p class="confirm">${v.t(warning)}</p>@endfor@endif
              </div>
              <a href="/texts/${text.id().toString()}">${v.is(Role.REFEREE) ? v.t("Open or edit", "열기·수정") : v.t("Open", "열기")}</a>
            </div>
          </li>
        @endfor
      </ul>
      @template.parts.more(v = v, cursor = page.texts().next())
    @endif
  </div>
`)
