@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param FixturePage page
!{var fixture = page.fixture(); var named = page.named();}
<div data-module="lineup"><div id="standing" data-module="refresh">
  @if(!page.season().format().playsOffTies() && fixture.entrants().size() == 2)
    !{var first = fixture.sides().get(0); var second = fixture.sides().get(1);}
    <p class="tally">
      <b>${first.matchesWon()}–${second.matchesWon()}</b> <span class="tag ${fixture.status().id()}">${v.t(fixture.status().title())}</span>
      @if(fixture.isFinished())<span class="muted">${v.t("points {0}–{1}", "승점 {0}–{1}", first.points(), second.points())}</span>@endif
    </p>
  @endif
  @if(!fixture.isUnopposed())
    <ol class="rows">
      @for(int slot = 1; slot <= fixture.slots(); slot++)
        !{var link = fixture.gameOf(slot).orElse(null);}
        <li>
          <span class="muted">${slot}. ${page.describe(page.season().match(slot), v)}</span>
          @if(link != null)
            !{var game = page.season().facts().outcomeOf(link.game());}
            @if(!game.finished())<span class="tag playing">${v.t("playing", "진행 중")}</span>@endif
            @template.competition.seats(named = named, game = game)
            @if(page.may(v, rights -> rights.by().isImpartial(game.players())))
              <details>
                <summary>${v.t("Correct it", "고치기")}</summary>
                <form class="inline" data-api="POST /games/${game.game().toString()}/void">
                  @template.parts.reason(label = v.t("What was wrong?", "고치는 사유"))
                  <button class="danger">${v.t("Void it, and enter it again", "무효로 하고 다시 입력")}</button>
                  @template.parts.alert(v = v)
                </form>
              </details>
            @endif
          @elseif(page.mayStart(v))
            @template.competition.matchForm(v = v, page = page, slot = slot)
          @endif
        </li>
      @endfor
    </ol>
  @endif
</div></div>
