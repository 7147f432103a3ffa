@import dev.scorebook.query.boards.Records
@import dev.scorebook.web.Visit
@import dev.scorebook.web.WallPages
@import dev.scorebook.web.Words
@import java.time.LocalDate
@param Visit v
@param WallPages.Wall page
!{var kind = page.rules().kind();}
@template.layout(v = v, title = v.t("Records", "역대 기록"), body = @`
  <h1>${v.t("Records", "역대 기록")}</h1>
  @if(page.kinds().size() > 1)
    @template.parts.kindTabs(v = v, kinds = page.kinds(), chosen = kind, address = one -> "/records?kind=" + one + "&" + page.scope())
  @endif
  <details class="narrowing screen-only" open="${!page.scope().isEmpty()}">
    <summary>${v.t("Choose which games count", "조건 고르기")}</summary>
    @template.parts.filters(address = "/records", trigger = "change delay:400ms", fields = @`
      <input type="hidden" name="kind" value="${kind}">
      @if(!page.given("asOf").isEmpty())<input type="hidden" name="asOf" value="${page.given("asOf")}">@endif
      @template.parts.groupChoice(v = v, groups = page.groups(), chosen = page.given("group"), none = v.t("All games", "모든 게임"))
      <label>${v.t("From", "시작일")} <input type="date" name="from" value="${page.given("from")}"></label>
      <label>${v.t("To", "종료일")} <input type="date" name="to" value="${page.given("to")}"></label>
    `)
  </details>
  @template.parts.asOf(v = v, asOf = page.given("asOf"))
  <div class="wall" id="view">
    @for(Records.Line line : page.lines())
      !{var holder = line.holders().get(0);}
      <section>
        <div class="board plaque">
          <h2 class="label"><a href="/leaderboards/${line.board().id()}?${page.scope()}">${Words.board(v.t(line.board().title()), v.kind(kind))}</a></h2>
          <a class="score" href="/games/${holder.game().toString()}">${holder.value()}</a>
          <p>
            @for(var one : line.present())<b>@template.parts.playerLink(player = one.player(), query = "?kind=" + kind)</b>@endfor
            <small>${v.day(LocalDate.ofInstant(holder.playedAt(), v.zone()))}</small>
          </p>
        </div>
        @if(!line.former().isEmpty())
          <ol class="rows" aria-label="${v.t("Held before by", "이전 기록")}">
            @for(var one : line.former())
              <li>
                <a class="row" href="/games/${one.game().toString()}">
                  <span class="what"><b>${one.player().name()}</b><small>${v.t("held it from {0}", "{0} 수립", v.day(LocalDate.ofInstant(one.playedAt(), v.zone())))}</small></span>
                  <b class="score">${one.value()}</b>
                </a>
              </li>
            @endfor
          </ol>
        @endif
      </section>
    @else
      <p class="empty">${v.t("No records here yet.", "아직 기록이 없습니다.")} <a href="/">${v.t("The first finished game sets one.", "첫 게임을 마치면 기록이 생깁니다.")}</a></p>
    @endfor
  </div>
`)
