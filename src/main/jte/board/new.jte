@import dev.scorebook.query.boards.Leaderboards
@import dev.scorebook.web.Html
@import dev.scorebook.web.NewBoardPages
@import dev.scorebook.web.Visit
@param Visit v
@param NewBoardPages.Making page
!{var draft = page.draft(); var rules = page.rules();}
@template.layout(v = v, title = v.t("A board of your own", "순위표 만들기"), body = @`
  <div class="hero"><div class="title"><div><p class="label">${v.t(rules.title())}</p><h1>${v.t("A board of your own", "순위표 만들기")}</h1></div></div></div>
  <nav class="chips" aria-label="${v.t("Examples", "예시")}">
    @for(var example : page.examples())
      <a class="chip" href="${example.address(rules)}" aria-current="${example.equals(draft) ? "page" : null}">${example.title()}</a>
    @endfor
  </nav>
  <div class="new-board" data-module="formula">
    <form class="card" data-api="POST /leaderboards" data-then="/leaderboards/{id}" hx-get="/new/board" hx-trigger="input delay:300ms"
      hx-select="#draft-board" hx-select-oob="#in-formula,#in-where" hx-target="#draft-board" hx-swap="outerHTML" hx-replace-url="true">
      <input type="hidden" name="kind" value="${rules.kind()}">
      <label>${v.t("Title", "제목")} <input name="title" required maxlength="80" value="${draft.title()}"></label>
      <label>${v.t("Formula", "수식")}
        <input class="formula" name="formula" required value="${draft.formula()}" aria-describedby="in-formula" autocapitalize="off" autocomplete="off" spellcheck="false">
      </label>
      @template.board.mistake(v = v, id = "in-formula", mistake = page.inFormula())
      <label>${v.t("Only games where (optional)", "이 조건의 게임만 (선택)")}
        <input class="formula" name="where" value="${draft.where()}" aria-describedby="in-where" autocapitalize="off" autocomplete="off" spellcheck="false" data-optional>
      </label>
      @template.board.mistake(v = v, id = "in-where", mistake = page.inWhere())
      <div class="counts">
        <label>${v.t("Latest games", "최근 게임 수")} <input name="last" type="number" min="1" value="${draft.last()}" placeholder="${v.t("All", "전체")}" data-number></label>
        <label>${v.t("Games at least", "최소 게임 수")} <input name="minGames" type="number" min="1" value="${draft.minGames()}" data-number></label>
        <label>${v.t("Order", "순서")}
          <select name="order">
            <option value="desc">${v.t("Highest first", "높은 순")}</option>
            <option value="asc" selected="${draft.order().equals("asc")}">${v.t("Lowest first", "낮은 순")}</option>
          </select>
        </label>
      </div>
      @template.parts.alert(v = v)
      <button class="primary">${v.t("Make it", "만들기")}</button>
    </form>
    <section id="draft-board">
      <div class="head"><h2>${v.t("Preview", "미리 보기")}</h2></div>
      @if(page.rows() == null)
        <p class="empty">${page.problem() == null ? v.t("Mend what is marked, and the board shows here.", "표시된 곳을 고치면 순위가 여기에 나옵니다.") : Html.sentence(v.t(page.problem()))}</p>
      @elseif(page.rows().items().isEmpty())
        <p class="empty">${v.t("Nobody would be on it yet.", "아직은 순위에 오를 사람이 없습니다.")}</p>
      @else
        <table class="ranking">
          <thead>
            <tr><th class="rank">${v.t("Rank", "순위")}</th><th class="wide">${v.t("Player", "선수")}</th><th class="number">${v.t("Games", "게임")}</th><th class="number">${v.t("Result", "기록")}</th></tr>
          </thead>
          <tbody>
            @for(Leaderboards.Row row : page.rows().items())
              <tr>
                <td class="rank">@template.parts.rank(rank = String.valueOf(row.rank()))</td>
                <td class="name">${row.player().name()}</td>
                <td class="number">${row.games()}</td>
                <td class="number score">@template.parts.result(v = v, row = row)</td>
              </tr>
            @endfor
          </tbody>
        </table>
      @endif
    </section>
    <section>@template.board.words(v = v, rules = rules)</section>
  </div>
`)
