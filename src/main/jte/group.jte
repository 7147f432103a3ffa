@import dev.scorebook.rules.Kinds
@import dev.scorebook.web.Night
@import dev.scorebook.game.Status
@import dev.scorebook.club.players.Role
@import dev.scorebook.query.results.GroupResults
@import dev.scorebook.query.boards.Leaderboards
@import dev.scorebook.query.results.LeagueColumn
@import dev.scorebook.web.GroupPages
@import dev.scorebook.web.Visit
@param Visit v
@param GroupPages.Sheet page
!{var id = page.head().group().id().toString(); var kind = page.head().rules().kind(); var range = "&from=" + Visit.encoded(page.from()) + "&to=" + Visit.encoded(page.to());}
!{var alone = page.head().rules().mostSeats() == 1; var columns = LeagueColumn.shown(page.head().rules(), page.standings());}
@template.layout(v = v, title = page.head().group().name(), body = @`
  @template.club.head(v = v, head = page.head(), tab = "games", span = page.head().hasSeason() ? "" : range)
  <div data-module="league">
    <div class="screen-only">
      @if(!alone && !page.head().hasSeason())@template.competition.starters(v = v, group = id, kind = kind)@endif
      @if(!page.competitions().isEmpty() && !page.head().hasSeason())
        <h2>${v.t("Competitions", "대회")}</h2>
        @template.competition.rows(v = v, competitions = page.competitions())
      @endif
      <form class="inline">
        <input type="hidden" name="kind" value="${kind}">
        <label>${v.t("From", "시작일")} <input type="date" name="from" value="${page.from()}"></label>
        <label>${v.t("To", "종료일")} <input type="date" name="to" value="${page.to()}"></label>
        <button>${v.t("Show", "보기")}</button>
        <button type="button" data-print>${v.t("Print", "인쇄")}</button>
      </form>
      @template.parts.alert(v = v)
    </div>
    @if(page.markbook() != null && !page.markbook().assignments().isEmpty())@template.parts.markbook(v = v, book = page.markbook())@endif
    <h2>${v.t("Standings: {0}", "{0} 순위", page.head().rules().title())}@if(!(page.from() + page.to()).isEmpty()) <span class="muted">${page.from()} – ${page.to()}</span>@endif</h2>
    @if(page.standings().isEmpty())
      <p class="empty">${v.t("No members yet. Add some, or start a game: a referee's games enrol their players.", "아직 회원이 없습니다. 회원을 추가하거나 게임을 시작하세요. 심판이 시작한 게임의 선수는 회원이 됩니다.")}</p>
    @else
      @if(alone)<p class="muted">${v.t("As of when this page was opened. Every game counts here, also a pasted or unranked one.", "이 화면을 연 때의 기록입니다. 붙여넣은 게임과 순위표에 오르지 않는 게임도 포함합니다.")}</p>@endif
      <div class="sideways" tabindex="0" role="region" aria-label="${v.t("Standings", "순위")}">
        <table class="standings">
          <thead>
            <tr>
              <th class="wide">${v.t("Player", "선수")}</th>
              @for(LeagueColumn column : columns)<th class="number">${v.t(column.title())}</th>@endfor
            </tr>
          </thead>
          <tbody>
            @for(GroupResults.Row row : page.standings())
              <tr>
                <td>
                  @template.parts.playerLink(player = row.player(), query = "?kind=" + kind + "&group=" + id)
                  <%-- Marks are hidden from all but referees, so to anyone else a pupil would seem not to have begun. --%>
                  @if((!alone || v.is(Role.REFEREE)) && (page.markbook() == null || page.markbook().assignments().isEmpty()))
                    @if(row.unfinished() > 0)<span class="tag playing">${v.t("playing", "진행 중")}</span>@elseif(row.first() == null)<span class="tag">${v.t("not begun", "시작 전")}</span>@endif
                  @endif
                </td>
                @for(LeagueColumn column : columns)<td class="number">${column.text(row)}</td>@endfor
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      @if(page.standings().stream().anyMatch(row -> row.handicap() != null))
        <p class="muted">${page.to().isEmpty() ? v.t("The handicap is for the next day of play.", "핸디캡은 다음 경기일에 받을 값입니다.")
          : v.t("The handicap is the one that each had on their last day of play in these dates.", "핸디캡은 이 기간의 마지막 경기일에 받은 값입니다.")}</p>
      @endif
      @template.parts.downloads(v = v, address = "/groups/" + id + "?kind=" + kind + range, nights = Kinds.named(kind).scoresAddUp())
    @endif
    <div class="tiles">
      @for(GroupPages.High high : page.highs())
        <section>
          <h2><a href="/leaderboards/${high.board().id()}?group=${id}${range}">${high.board().title()}</a></h2>
          <table>
            @for(Leaderboards.Row row : high.rows())
              <tr>
                <td class="wide">${row.rank()}. ${row.player().name()} @template.parts.flags(v = v, status = Status.FINISHED, disputed = row.disputed())</td>
                <td class="number">@template.parts.result(v = v, row = row)</td>
              </tr>
            @endfor
          </table>
        </section>
      @endfor
    </div>
    @if(!page.disputed().isEmpty())
      <h2>${v.t("Open disputes", "처리할 이의")}</h2>
      @template.parts.games(v = v, games = page.disputed())
    @endif
    @for(Night night : page.nights().stream().filter(one -> !one.isVoid()).toList())
      <h2><a href="/groups/${id}/nights/${night.day().toString()}?kind=${kind}">${night.day().toString()}</a></h2>
      @template.parts.night(v = v, night = night)
    @endfor
    @if(page.more())
      !{var last = page.nights().get(page.nights().size() - 1).day().toString();}
      <p class="actions">
        <a class="button" href="/groups/${id}/nights/${last}?kind=${kind}">${v.t("All of {0}", "{0} 모두 보기", last)}</a>
        <a class="button" href="${v.with("before", last)}">${v.t("Earlier days", "이전 경기일")}</a>
      </p>
    @endif
    @template.parts.checkpoint(v = v, head = page.checkpoint())
  </div>
`)
