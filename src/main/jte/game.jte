@import dev.scorebook.game.DisputeView
@import dev.scorebook.game.Status
@import dev.scorebook.store.Json
@import dev.scorebook.web.GamePages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.Objects
@param Visit v
@param GamePages.GamePage page
!{var game = page.live().game(); var path = "/games/" + game.id(); var home = game.competition() == null ? null : "/competitions/" + game.competition().id();}
!{var fixture = home == null ? null : home + "/fixtures/" + game.competition().fixture();}
!{var inPerson = page.inPerson() && !page.tv(); var linksBelow = page.docked() || inPerson || page.result() != null;}
@template.layout(v = v, title = v.kind(game.kind()) + ": " + Words.names(game), bare = page.tv(), docked = page.docked(), summary = Words.summary(v, game), body = @`
  <div class="game ${game.kind()} ${page.controls() == null ? "" : "with-controls"} ${page.result() == null ? "" : "with-result"} ${inPerson ? "in-person" : ""}"
    data-module="watch" data-game="${game.id().toString()}"
    data-status="${game.status().id()}" data-fixture="${game.competition() == null ? null : game.competition().fixture()}" data-rematched="${Objects.toString(page.rematch(), null)}"
    data-stored="${page.state() == null ? null : Json.write(page.state())}" data-release="${page.release()}">
    <p class="confirm" id="left-fixture" role="status" data-of-game hidden="${!page.leftFixture()}">${v.t("This game no longer counts for its fixture.", "이 게임은 대회 경기에서 빠졌습니다.")}</p>
    @if(page.docked())
      <header class="bar">
        <a href="${fixture == null ? "/" : fixture}" aria-label="${v.t("Back", "뒤로")}">@template.parts.icon(name = "back")</a>
        <h1>${v.kind(game.kind())}</h1>
        <p></p>
        <span class="saved">@template.parts.icon(name = "done") <span>${v.t("Saved", "저장됨")}</span></span>
        <button type="button" data-more aria-label="${v.t("More", "더 보기")}">@template.parts.icon(name = "more")</button>
      </header>
    @else
      <div class="heading" data-module="${page.tv() ? "tv" : null}">
        <h1>${v.kind(game.kind())}</h1>
        @if(!linksBelow)@template.parts.gameLinks(v = v, page = page, fixture = fixture)@endif
      </div>
    @endif
    @if(!page.tv() && !page.inPerson())
      <div id="result" data-module="result" data-of="${page.result() == null ? null : game.id() + " " + game.version()}" hidden="${page.result() == null}">
        @if(page.result() != null)@template.result.page(v = v, page = page.result())@endif
      </div>
    @endif
    @if(page.controls() == null && !page.tv() && !v.embedded())
      <p class="while-playing muted ${inPerson ? "board" : ""}" id="watching">
        ${v.t("You are watching live.", "실시간으로 보고 있습니다.")}
        @if(v.caller() == null)
          <a href="${v.signInAddress()}">${v.t("Sign in to keep score", "점수를 입력하려면 로그인하세요")}</a>
        @elseif(!v.keepsScoreIn(page.card()))
          ${v.t("Only its players and referees can keep score, and you are signed in as {0}.", "점수는 이 게임의 선수와 심판만 입력할 수 있습니다. 지금은 {0} 이름으로 로그인되어 있습니다.", v.name())}
        @elseif(page.inPerson())
          ${v.t("This game is for {0} to play.", "{0} 선수가 직접 하는 게임입니다.", Words.names(game))}
          <a href="${path}?play=true">${v.t("Let {0} play it here", "여기서 {0} 선수가 하기", Words.names(game))}</a>
        @else
          ${v.t("This kind of game has no pad; the command line records its moves.", "이 종류의 게임에는 입력판이 없습니다. 기록은 명령줄로 합니다.")}
        @endif
      </p>
    @endif
    @if(game.sides().isPresent())
      <p class="partners" id="partners" data-of-game>
        <span data-side="0">${Words.side(Words.bySeat(game), 0, 2)}</span> ${v.t("v", "대")} <span data-side="1">${Words.side(Words.bySeat(game), 1, 2)}</span>
      </p>
    @endif
    <div class="table">
      @template.parts.live(v = v, page = page.live())
      ${page.controls()}
    </div>
    @if(home != null && !page.tv())
      <p class="actions when-over" id="to-fixture" data-of-game>
        <a class="button primary" href="${fixture}">${v.t("Back to the fixture", "경기 화면으로")}</a> <a class="button" href="${home}">${v.t("The competition", "대회 순위")}</a>
      </p>
    @endif
    @if(linksBelow)@template.parts.gameLinks(v = v, page = page, fixture = fixture)@endif
    @if(!page.tv())
      <div id="about-game" data-of-game>
        @for(var seat : game.seats())
          @if(!seat.enteredBy().isEmpty())<p class="muted">${seat.player().name()}: ${Words.enteredBy(v, seat.enteredBy())}</p>@endif
        @endfor
        @if(!page.disputes().isEmpty())
          <div class="head"><h2>${v.t("Disputes", "이의")}</h2><a href="${path}/audit">${v.t("What happened", "경과 보기")}</a></div>
          <ul class="rows">
            @for(DisputeView dispute : page.disputes())
              <li>@template.parts.dispute(v = v, dispute = dispute, decides = v.referees(page.card()))</li>
            @endfor
          </ul>
        @endif
        @if(v.keepsScoreIn(page.card()))
          <details class="card">
            <summary>${v.t("Is something wrong?", "잘못된 것이 있나요?")}</summary>
            <p><a href="${path}/dispute">${v.t("Open a dispute", "이의 제기하기")}</a>${page.card().rules().allowsCorrections() ? v.t(", or tap the move on the sheet.", " (점수표에서 기록을 눌러도 됩니다)") : ""}</p>
            @if(page.mayAbandon())
              <form class="while-playing" data-api="POST ${path}/abandon" data-confirm="${v.t("End this game unfinished?", "이 게임을 끝내지 않고 중단할까요?")}">
                @template.parts.alert(v = v)
                <button>${v.t("Abandon the game", "게임 중단")}</button>
              </form>
            @endif
            @if(v.referees(page.card()) && game.status() != Status.VOID)
              <form class="inline" data-api="POST ${path}/void" data-confirm="${v.t("Void this game, for good?", "이 게임을 무효로 할까요? 되돌릴 수 없습니다.")}">
                @template.parts.reason(label = v.t("Reason for voiding", "무효 사유"))
                <button class="danger">${v.t("Void the game", "무효 처리")}</button>
                @template.parts.alert(v = v)
              </form>
            @endif
          </details>
        @endif
      </div>
    @endif
  </div>
`)
