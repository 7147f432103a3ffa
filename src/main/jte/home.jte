@import dev.scorebook.web.HomePages
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@param Visit v
@param HomePages.Home page
@template.layout(v = v, title = v.t("Games", "게임"), body = @`
  @if(page.backupFailed())
    <p class="confirm" id="backup-failed"><a href="/admin">${v.t("The last automatic backup failed.", "마지막 자동 백업에 실패했습니다.")}</a></p>
  @endif
  @template.competition.own(v = v, fixtures = page.fixtures(), withCompetition = true)
  <h1>${v.t("Start a game", "게임 시작")}</h1>
  @if(!page.homework().isEmpty())
    <ul class="rows" id="homework" aria-label="${v.t("Your assignments", "해야 할 과제")}">
      @for(var assignment : page.homework())
        <li>
          <div class="entry">
            <div><span class="tag playing">${v.t("assignment", "과제")}</span> <b>${assignment.title()}</b>
              @if(assignment.due() != null)<span class="muted">${v.t("due {0}", "기한 {0}", assignment.due())}</span>@endif</div>
            @template.parts.sit(v = v, assignment = assignment.id(), text = v.t("Start", "시작"))
          </div>
        </li>
      @endfor
    </ul>
  @endif
  <div class="tiles">
    @for(KindPage kind : page.kinds())
      <a class="tile" href="/new/${kind.kind()}"><b>${v.kind(kind.kind())}</b><span>${v.t(kind.invitation().orElseThrow())}</span></a>
    @endfor
  </div>
  @if(!page.playing().items().isEmpty())
    <h2>${v.t("In play", "진행 중")}</h2>
    @template.parts.games(v = v, games = page.playing().items())
    @if(page.playing().next() != null)<p><a class="button" href="/playing">${v.t("All games in play", "진행 중인 게임 모두 보기")}</a></p>@endif
  @endif
  <h2>${v.t("Latest results", "최근 결과")}</h2>
  @if(page.finished().items().isEmpty())
    <p class="empty">${v.t("No game has finished yet. Pick one above, and its result will be here.", "아직 끝난 게임이 없습니다. 위에서 게임을 골라 시작해 보세요.")}</p>
  @else
    @template.parts.games(v = v, games = page.finished().items())
    @template.parts.more(v = v, cursor = page.finished().next())
  @endif
`)
