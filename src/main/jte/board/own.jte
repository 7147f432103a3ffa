@import dev.scorebook.query.boards.Boards
@import dev.scorebook.web.Visit
@param Visit v
@param Boards.Listing shown
<div class="actions screen-only">
  <a class="button" href="/new/board?kind=${shown.kind()}">@template.parts.icon(name = "plus") ${v.t("Make a board of your own", "순위표 만들기")}</a>
  @if(!shown.builtIn())
    @template.parts.act(v = v, api = "DELETE /leaderboards/" + shown.id(), then = "/leaderboards", text = v.t("Remove this board", "이 순위표 삭제"),
      confirm = v.t("Remove this board?", "이 순위표를 삭제할까요?"))
  @endif
</div>
