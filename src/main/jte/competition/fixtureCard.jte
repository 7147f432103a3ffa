@import dev.scorebook.club.players.Role
@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@import java.time.LocalDate
@param Visit v
@param FixturePage page
@param boolean lit
@param boolean own
@param boolean withCompetition = false
!{var meet = !page.season().format().pairsSides();}
!{var fixture = page.fixture(); var date = page.date(); var today = LocalDate.now(v.zone()); var lane = fixture.lanes();}
<a class="fixture ${lit ? "lit" : ""}" href="${page.path()}">
  <header>
    <span class="label">
      ${meet ? v.t("Club night", "정기전")
        : withCompetition ? page.named().name() + " · " + page.place(v)
        : lane != null ? v.t("Lanes {0}–{1}", "{0}–{1} 레인", lane, lane + 1) : page.place(v)}
      @if(own || page.isMoved()) · ${v.day(date)}@endif
    </span>
    @if(fixture.status() == Fixture.Progress.PLAYING)
      <span class="tag live">${v.t("Live", "진행 중")}</span>
    @elseif(fixture.isFinished())
      <span class="tag">${v.t("finished", "종료")}</span>
    @elseif(date.equals(today))
      <span class="tag">${v.t("today", "오늘")}</span>
    @elseif(date.isBefore(today))
      <span class="tag">${v.t("no result yet", "결과 미입력")}</span>
    @endif
  </header>
  @if(meet)<p class="side"><span>${page.title(v)}</span></p>@endif
  @for(int side = 0; !meet && side < 2; side++)
    !{var behind = fixture.winner() != null && !fixture.sides().get(side).is(fixture.winner());}
    <p class="side ${behind ? "behind" : ""}"><span>${v.t(page.words().side(side))}</span> <b class="score">${page.figure(side)}</b></p>
  @endfor
  @if(lit)
    <span class="button primary">
      @if(meet && !v.is(Role.REFEREE))
        ${v.t("Score your game", "내 게임 기록하기")} @template.parts.icon(name = "go")
      @elseif(!meet && own && !(v.is(Role.REFEREE) && !withCompetition))
        ${v.t("Your fixture", "나의 경기")} @template.parts.icon(name = "go")
      @else
        @template.parts.icon(name = "edit") ${v.t("Enter scores", "점수 입력")}
      @endif
    </span>
  @endif
</a>
