@import dev.scorebook.rules.Kinds
@import dev.scorebook.rules.Stat
@import dev.scorebook.query.boards.Boards
@import dev.scorebook.web.Visit
@param Visit v
@param Boards.Listing shown
!{var rules = Kinds.named(shown.kind());}
<details class="card">
  <summary>${v.t("Make a board of your own: {0}", "{0} 순위표 만들기", rules.title())}</summary>
  <form data-api="POST /leaderboards" data-then="/leaderboards/{id}">
    <input type="hidden" name="kind" value="${rules.kind()}">
    <div class="inline">
      <label class="grow">${v.t("Its name (a-z, 0-9, -)", "이름 (a-z, 0-9, -)")} <input name="id" required maxlength="60" autocapitalize="off"></label>
      <label>${v.t("Rank by", "기준")} <select name="stat">@for(Stat stat : rules.stats())<option value="${stat.name()}">${v.t(stat.title())}</option>@endfor</select></label>
      <label>${v.t("Order", "순서")} <select name="order"><option value="desc">${v.t("Highest first", "높은 순")}</option><option value="asc">${v.t("Lowest first", "낮은 순")}</option></select></label>
      <label class="grow">${v.t("Games at least", "최소 게임 수")} <input name="minGames" type="number" min="1" value="1" data-number></label>
    </div>
    @template.parts.alert(v = v)
    <button class="primary">${v.t("Make it", "만들기")}</button>
  </form>
  @if(!shown.builtIn())
    @template.parts.act(v = v, api = "DELETE /leaderboards/" + shown.id(), then = "/leaderboards", text = v.t("Remove this board", "이 순위표 삭제"),
      confirm = v.t("Remove this board?", "이 순위표를 삭제할까요?"))
  @endif
</details>
