@import dev.scorebook.rules.Library
@import dev.scorebook.club.texts.PracticeText
@import dev.scorebook.web.AssignmentPages
@import dev.scorebook.web.Visit
@param Visit v
@param AssignmentPages.Form page
@template.layout(v = v, title = v.t("Set an assignment", "과제 내기"), body = @`
  <h1>${v.t("An assignment for {0}", "{0} 과제", page.group().name())}</h1>
  @template.parts.filters(address = "/groups/" + page.group().id() + "/assignment", fields = @`
    @template.parts.choice(v = v, name = "mode", label = "mode", values = Library.MODES, chosen = page.shelf().mode())
    @template.parts.choice(v = v, name = "language", label = "language", values = Library.LANGUAGES, chosen = page.shelf().language())
    @template.parts.search(v = v, text = page.shelf().search())
  `)
  <form class="card" data-api="POST /groups/${page.group().id().toString()}/assignments" data-then="/a/{code}">
    <div class="inline">
      <label class="grow">${v.t("Title", "제목")} <input name="title" required maxlength="100"></label>
      <label>${v.t("Due (optional)", "기한 (선택)")} <input name="due" type="date" data-optional></label>
    </div>
    @template.typing.ways(v = v, personal = false)
    <div id="view">
      <input type="hidden" name="options.mode" value="${page.shelf().mode()}">
      <input type="hidden" name="options.language" value="${page.shelf().language()}">
      <p class="muted">${v.t("For an ordinary game, tick its texts, or tick none to have some dealt. Every pupil gets the same lines.", "보통 게임은 글을 고르세요. 고르지 않으면 무작위로 정합니다. 모든 학생이 같은 글을 칩니다.")}</p>
      <div class="scroll picks">
        @for(PracticeText text : page.shelf().texts().items())
          <label><input type="checkbox" name="options.texts" value="${text.id().toString()}" data-ticked> ${text.title() != null ? text.title() : text.text()}</label>
        @endfor
      </div>
    </div>
    @template.parts.alert(v = v)
    <button class="primary">${v.t("Set it", "과제 내기")}</button>
  </form>
`)
