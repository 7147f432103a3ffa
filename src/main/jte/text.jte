@import dev.scorebook.texts.PracticeText
@import dev.scorebook.web.Visit
@param Visit v
@param PracticeText page
@template.layout(v = v, title = v.t("Edit a text", "글 수정"), body = @`
  <h1>${v.t("Edit a text", "글 수정")}</h1>
  <form class="card" data-api="PUT /texts/${page.id().toString()}" data-then="/texts?mode={mode}&language={language}&q={text}">
    @template.parts.textFields(v = v, mode = page.mode(), language = page.language(), title = page.title(), text = page.text())
    <p class="muted">${v.t("Games that were already played keep the text that they had.", "이미 한 게임에는 원래 글이 그대로 남습니다.")}</p>
    <button class="primary">${v.t("Save", "저장")}</button>
  </form>
  <form data-api="DELETE /texts/${page.id().toString()}" data-then="/texts?mode=${page.mode()}&language=${page.language()}" data-confirm="${v.t("Delete this text?", "이 글을 삭제할까요?")}">
    @template.parts.alert(v = v)
    <button class="danger">${v.t("Delete", "삭제")}</button>
  </form>
`)
