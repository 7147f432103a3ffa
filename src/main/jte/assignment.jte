@import dev.scorebook.rules.Library
@import dev.scorebook.texts.PracticeText
@import dev.scorebook.web.GroupPages
@import dev.scorebook.web.Visit
@param Visit v
@param GroupPages.Assignment page
@template.layout(v = v, title = v.t("Set an assignment", "과제 내기"), body = @`
  <h1>${v.t("An assignment for {0}", "{0} 과제", page.group().name())}</h1>
  @if(page.link() != null)
    <div class="card"><label>${v.t("Give your pupils this link", "학생들에게 이 링크를 주세요")} <input value="${page.link()}" readonly></label></div>
  @endif
  <form class="inline">
    @template.parts.choice(v = v, name = "mode", label = "mode", values = Library.MODES, chosen = page.mode())
    @template.parts.choice(v = v, name = "language", label = "language", values = Library.LANGUAGES, chosen = page.language())
    <label class="grow">${v.t("Search", "찾기")} <input type="search" name="q" value="${page.search()}"></label>
    <button>${v.t("Show", "보기")}</button>
  </form>
  <form>
    <input type="hidden" name="mode" value="${page.mode()}">
    <input type="hidden" name="language" value="${page.language()}">
    <input type="hidden" name="q" value="${page.search()}">
    <div class="scroll picks">
      @for(PracticeText text : page.texts())
        <label><input type="checkbox" name="text" value="${text.id().toString()}" checked="${page.chosen().contains(text.id().toString())}"> ${text.title() != null ? text.title() : text.text()}</label>
      @endfor
    </div>
    <button class="primary">${v.t("Make a link for the ticked texts", "고른 글로 링크 만들기")}</button>
  </form>
`)
