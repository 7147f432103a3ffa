@import dev.scorebook.game.Status
@import dev.scorebook.rules.Rules
@import dev.scorebook.leaderboards.Leaderboards
@import dev.scorebook.web.BoardPages
@import dev.scorebook.web.Visit
@import dev.scorebook.leaderboards.Boards
@import dev.scorebook.players.Role
@param Visit v
@param BoardPages.Ranking page
@template.layout(v = v, title = page.board().title(), body = @`
  <h1>${page.board().title()}</h1>
  <nav class="tabs" aria-label="${v.t("Boards", "순위표")}">
    @for(Boards.Listing board : page.boards())
      <a href="/leaderboards/${board.id()}?${page.scope()}" aria-current="${board.equals(page.board()) ? "page" : null}">${board.title()}</a>
    @endfor
  </nav>
  <div id="view">
    <form class="inline" hx-get="/leaderboards/${page.board().id()}" hx-trigger="change delay:300ms" hx-select="#main" hx-target="#main" hx-swap="outerHTML" hx-replace-url="true">
      @template.parts.groupChoice(v = v, groups = page.groups(), chosen = page.asked().get("group"), none = v.t("All games", "모든 게임"))
      @for(var end : java.util.List.of("from", "to"))
        @if(!page.asked().getOrDefault(end, "").isEmpty())
          <label>${end.equals("from") ? v.t("From", "시작일") : v.t("To", "종료일")} <input type="date" name="${end}" id="${end}" value="${page.asked().get(end)}"></label>
        @endif
      @endfor
      <label>${v.t("Period", "기간")}
        <select name="period" id="period">
          @for(var period : page.periods().entrySet())
            <option value="${period.getKey()}" selected="${period.getKey().equals(page.period())}">${v.t(period.getValue())}</option>
          @endfor
        </select>
      </label>
      @for(Rules.Facet facet : page.facets())
        @template.parts.choice(v = v, name = facet.name(), label = facet.name(), values = facet.values(), chosen = page.asked().get(facet.name()), any = true)
      @endfor
      @if(!page.around().isEmpty())
        <a class="button" href="${v.with("around", null)}">${v.t("From the top", "1위부터 보기")}</a>
      @elseif(v.caller() != null)
        <a class="button" href="${v.with("around", v.signedIn().id())}">${v.t("Where am I?", "내 순위")}</a>
      @endif
    </form>
    @if(page.rows().items().isEmpty())
      <p class="empty">
        @if(page.board().needsHandicap())${v.t("This board is for a group with a handicap.", "핸디캡이 있는 모임의 순위표입니다.")}@endif
        ${page.around().isEmpty() ? v.t("Nobody is on this board for this period.", "이 기간에는 순위에 오른 사람이 없습니다.") : v.t("Not on this board for this period.", "이 기간에는 순위에 없습니다.")}
        <a href="/">${page.board().minGames() > 1 ? v.t("Finish {0} games to get on it.", "{0}게임을 마치면 순위에 오릅니다.", page.board().minGames()) : v.t("Finish a game to get on it.", "한 게임을 마치면 순위에 오릅니다.")}</a>
      </p>
    @else
      <table>
        <thead><tr><th class="number">${v.t("Rank", "순위")}</th><th class="wide">${v.t("Player", "선수")}</th><th class="number">${v.t("Games", "게임")}</th><th class="number">${v.t("Result", "기록")}</th></tr></thead>
        <tbody>
          @for(Leaderboards.Row row : page.rows().items())
            <tr class="${row.player().id().toString().equals(page.around()) || (v.caller() != null && row.player().id().equals(v.signedIn().id())) ? "marked" : null}">
              <td class="number">${row.rank()}</td>
              <td><a href="/players/${row.player().id().toString()}?kind=${page.board().kind()}">${row.player().name()}</a> @template.parts.flags(v = v, status = Status.FINISHED, disputed = row.disputed())</td>
              <td class="number">${row.games()}</td>
              <td class="number">@template.parts.result(v = v, row = row, rate = page.board().rate())</td>
            </tr>
          @endfor
        </tbody>
      </table>
      @template.parts.more(v = v, cursor = page.rows().next())
      @template.parts.downloads(v = v, address = "/leaderboards/" + page.board().id() + "?" + page.scope())
    @endif
  </div>
  @if(v.is(Role.REFEREE))
    @template.parts.newBoard(v = v, shown = page.board())
  @endif
`)
