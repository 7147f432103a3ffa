@import dev.scorebook.competition.season.Side
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@import dev.scorebook.web.competitions.MatchCard
@param Visit v
@param FixturePage page
!{var fixture = page.fixture(); var card = new MatchCard(page, v);}
<div class="match-card" data-module="card"><div id="standing" data-module="refresh">
  @template.competition.walkover(v = v, page = page)
  @if(!card.isAlone() && fixture.entrants().size() == 2)
    !{var first = fixture.sides().get(0); var second = fixture.sides().get(1);}
    <p class="tally">
      <b>${first.matchesWon()}–${second.matchesWon()}</b> <span class="tag ${fixture.status().id()}">${v.t(fixture.status().title())}</span>
      @if(first.legsWon() + second.legsWon() > 0)<span class="muted">${v.t("legs {0}–{1}", "레그 {0}–{1}", first.legsWon(), second.legsWon())}</span>@endif
      @if(fixture.isFinished())<span class="muted">${first.legsWon() + second.legsWon() > 0 ? "· " : ""}${v.t("points {0}–{1}", "승점 {0}–{1}", first.points(), second.points())}</span>@endif
    </p>
  @endif
  @if(!fixture.isUnopposed())
    @for(Side side : fixture.sides())
      @if(card.maySetLineup(side))@template.competition.lineupForm(v = v, card = card, side = side)@endif
    @endfor
    @if(card.mayTypeResults() && !card.onPaper().isEmpty())@template.competition.paperCard(v = v, card = card)@endif
    <ol class="rows" id="matches" data-drawn-for="${v.caller() == null ? null : v.signedIn().id().toString()}">
      @for(MatchCard.Row row : card.rows())
        !{var game = row.game();}
        <li>
          <span class="muted">${card.describe(row)}</span>
          @if(game == null)
            @template.competition.matchForm(v = v, card = card, row = row)
          @else
            @if(!game.finished())<span class="tag playing">${v.t("playing", "진행 중")}</span>@endif
            @for(var mark : card.marks(row))<span class="tag ${mark.title().en()}">${v.t(mark.title())}</span>@endfor
            @template.competition.seats(named = page.named(), game = game)
            @if(!game.finished() && page.mayStart(v))<a class="button" href="/games/${game.game().toString()}">${v.t("Keep score", "점수 입력")}</a>@endif
            @if(card.mayVoid(game))
              <details id="correct-${row.slot()}">
                <summary>${v.t("Correct it", "고치기")}</summary>
                <form class="inline" data-api="POST /games/${game.game().toString()}/void">
                  @template.parts.reason(label = v.t("What was wrong?", "고치는 사유"))
                  <button class="danger">${v.t("Void it, and enter it again", "무효로 하고 다시 입력")}</button>
                  @template.parts.alert(v = v)
                </form>
              </details>
            @endif
          @endif
        </li>
      @endfor
    </ol>
    @if(!card.beyondMending().isEmpty())@template.competition.mending(v = v, card = card)@endif
  @endif
</div></div>
