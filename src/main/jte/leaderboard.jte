@import dev.scorebook.game.Status
@import dev.scorebook.query.boards.Boards
@import dev.scorebook.query.boards.Leaderboards
@import dev.scorebook.club.players.Role
@import dev.scorebook.query.boards.Records
@import dev.scorebook.rules.Kinds
@import dev.scorebook.rules.Rules
@import dev.scorebook.web.BoardPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.List
@param Visit v
@param BoardPages.Ranking page
!{var past = page.past(); var asOf = page.asOf(); var tv = "true".equals(page.asked().get("tv"));}
<%-- A share is of the board as it was narrowed, and must not name the club's other groups and boards. --%>
!{var fixed = tv || v.embedded() || v.sharedPage() != null;}
@template.layout(v = v, slim = true, title = page.board().title(), bare = tv, summary = page.summary().isEmpty() ? page.board().title() : page.summary(), body = @`
  <div class="heading" data-module="${tv ? "tv" : null}">
    <h1>${page.board().title()}</h1>
    @if(!fixed)
      <div class="actions">
        <a class="button" href="${v.with("tv", true)}">@template.parts.icon(name = "tv") ${v.t("TV view", "큰 화면")}</a>
        @template.parts.picture(v = v)
        @template.parts.share(v = v, allowed = v.is(Role.REFEREE))
      </div>
    @endif
  </div>
  @if(fixed)
    <p class="muted scope">${page.narrowing(v)}</p>
  @else
    <nav class="tabs" aria-label="${v.t("Kinds of game", "종목")}">
      @for(Boards.Listing board : page.firstOfEachKind())
        <a href="/leaderboards/${board.id()}?${page.scope(board)}" aria-current="${board.kind().equals(page.board().kind()) ? "true" : null}">${v.kind(board.kind())}</a>
      @endfor
    </nav>
    <nav class="chips screen-only" aria-label="${v.t("Boards", "순위표")}">
      @for(Boards.Listing board : page.boards())
        @if(board.kind().equals(page.board().kind()))
          <a class="chip" href="/leaderboards/${board.id()}?${page.scope(board)}" aria-current="${board.equals(page.board()) ? "page" : null}">
            ${board.builtIn() ? Words.board(board.title(), v.kind(board.kind())) : board.title()}
          </a>
        @endif
      @endfor
      @if(Records.areKeptIn(Kinds.named(page.board().kind())))
        <a class="chip" href="/records?kind=${page.board().kind()}&${page.scope(page.board())}">${v.t("Records", "역대 기록")}</a>
      @endif
    </nav>
    @template.parts.filters(address = "/leaderboards/" + page.board().id(), trigger = "change delay:300ms", part = "#main", fields = @`
      @template.parts.groupChoice(v = v, groups = page.groups(), chosen = page.asked().get("group"), none = v.t("All games", "모든 게임"))
      @template.parts.competitionChoice(v = v, chosen = page.competition())
      @if(past != null)
        @for(var end : List.of("from", "to"))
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
      @endif
      @if(!page.around().isEmpty())
        <a class="button" href="${v.with("around", null)}">${v.t("From the top", "1위부터 보기")}</a>
      @elseif(v.caller() != null)
        <a class="button" href="${v.with("around", v.signedIn().id())}">${v.t("Where am I?", "내 순위")}</a>
      @endif
      @if(past != null)
        <details class="narrowing" open="${!asOf.isEmpty()}">
          <summary>${v.t("The board’s past", "지난 순위")}</summary>
          @template.parts.timeControl(v = v, past = past, asOf = asOf)
        </details>
      @endif
    `)
  @endif
  @template.parts.asOf(v = v, asOf = asOf, time = past == null ? null : past.time())
  <div class="pane" id="view" data-module="${fixed ? "refresh" : null}">
    @if(page.rows().items().isEmpty())
      <p class="empty">
        @if(page.board().needsHandicap())${v.t("This board is for a group with a handicap.", "핸디캡이 있는 모임의 순위표입니다.")}@endif
        @if(!asOf.isEmpty())
          ${v.t("Nobody was on this board then.", "그때는 순위에 오른 사람이 없었습니다.")}
        @else
          ${page.around().isEmpty() ? v.t("Nobody is on this board for this period.", "이 기간에는 순위에 오른 사람이 없습니다.") : v.t("Not on this board for this period.", "이 기간에는 순위에 없습니다.")}
          <a href="/">${v.t(page.howToGetOn())}</a>
        @endif
      </p>
    @else
      <table class="ranking">
        <thead>
          <tr>
            <th class="rank">${v.t("Rank", "순위")}</th><th class="wide">${v.t("Player", "선수")}</th>
            <th class="number">${v.t("Games", "게임")}</th><th class="number">${past == null ? v.t("Rating", "레이팅") : v.t("Result", "기록")}</th>
          </tr>
        </thead>
        <tbody>
          @for(Leaderboards.Row row : page.rows().items())
            !{var id = row.player().id(); int move = past == null ? 0 : past.moves().getOrDefault(id, 0);}
            <tr class="${id.toString().equals(page.around()) || (v.caller() != null && id.equals(v.signedIn().id())) ? "marked" : null}">
              <td class="rank">@template.parts.rank(rank = String.valueOf(row.rank()))</td>
              <td class="name">
                @template.parts.playerLink(player = row.player(), query = "?kind=" + page.board().kind() + (asOf.isEmpty() ? "" : "&asOf=" + Visit.encoded(asOf)))
                @if(move > 0)<span class="move up" role="img" aria-label="${v.t("up {0} in a week", "일주일 새 {0}계단 상승", move)}">▲${move}</span>@endif
                @if(move < 0)<span class="move down" role="img" aria-label="${v.t("down {0} in a week", "일주일 새 {0}계단 하락", -move)}">▼${-move}</span>@endif
                @if(past != null && past.newcomers().contains(id))<span class="move up">${v.t("new", "신규")}</span>@endif
                @template.parts.flags(v = v, status = Status.FINISHED, disputed = row.disputed())
              </td>
              <td class="number">${row.games()}</td>
              <td class="number score">@template.parts.result(v = v, row = row, rate = page.board().rate())</td>
            </tr>
          @endfor
        </tbody>
      </table>
      @if(past == null)
        <p class="muted">${v.t("Everyone starts at 1000. A rating rises with wins over strong players, and as more games make it surer.", "모두 1000에서 시작합니다. 강한 상대를 이길수록, 게임이 쌓여 실력이 확실해질수록 오릅니다.")}</p>
      @elseif(!past.moves().isEmpty() || !past.newcomers().isEmpty())
        <p class="muted">${v.t("The marks compare with a week before.", "표시는 일주일 전과 비교한 것입니다.")}</p>
      @endif
      @if(!tv)
        @template.parts.more(v = v, cursor = page.rows().next())
        @template.parts.downloads(v = v, address = "/leaderboards/" + page.board().id() + "?" + page.scope(page.board()))
      @endif
    @endif
  </div>
  @if(!tv)@template.board.recipe(v = v, board = page.board())@endif
  @if(!tv && v.is(Role.REFEREE))
    @template.board.own(v = v, shown = page.board())
  @endif
`)
