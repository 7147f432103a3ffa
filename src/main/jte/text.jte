@import dev.scorebook.club.players.Role
@import dev.scorebook.club.texts.PracticeText
@import dev.scorebook.web.Visit
@param Visit v
@param PracticeText page
@template.layout(v = v, title = page.title() != null ? page.title() : v.t("A practice text", "연습 글"), body = @`
  <h1>${page.title() != null ? page.title() : v.t("A practice text", "연습 글")}</h1>
  <p class="card prose" lang="${page.language()}">${page.text()}</p>
  @for(var warning : page.warnings())<p class="confirm">${v.t(warning)}</p>@endfor
  @if(v.caller() == null)
    <p><a href="${v.signInAddress()}">${v.t("Sign in to practise it", "로그인하고 연습하기")}</a></p>
  @else
    @template.typing.start(v = v, player = v.name(), language = page.language(), mode = page.mode(), option = "texts", value = page.id().toString(), text = v.t("Practise it", "이 글로 연습"))
  @endif
  @if(v.is(Role.REFEREE))
    <h2>${v.t("Edit a text", "글 수정")}</h2>
    <form class="card" data-api="PUT /texts/${page.id().toString()}" data-then="/texts?mode={mode}&language={language}&q={text}">
      @template.parts.textFields(v = v, mode = page.mode(), language = page.language(), title = page.title(), text = page.text())
      <p class="muted">${v.t("Games that were already played keep the text that they had.", "이미 한 게임에는 원래 글이 그대로 남습니다.")}</p>
      <button class="primary">${v.t("Save", "저장")}</button>
    </form>
    @template.parts.act(v = v, api = "DELETE /texts/" + page.id(), then = "/texts?mode=" + page.mode() + "&language=" + page.language(), text = v.t("Delete", "삭제"),
      confirm = v.t("Delete this text?", "이 글을 삭제할까요?"))
  @endif
`)
