@import dev.scorebook.competition.season.CompetitionFormat
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.OrganiserPages
@param Visit v
@param OrganiserPages.FixturePage page
!{var fixture = page.fixture(); var named = page.named(); var facts = page.season().facts(); var knockout = page.season().state().format() == CompetitionFormat.KNOCKOUT;}
<div data-module="lineup"><div id="standing" data-module="refresh">
  @if(!knockout && fixture.entrants().size() == 2)
    <p class="tally"><b>${fixture.sides().get(0).matchesWon()}–${fixture.sides().get(1).matchesWon()}</b> <span class="tag ${fixture.status().id()}">${v.t(fixture.status().title())}</span>@if(fixture.isFinished()) <span class="muted">${v.t("points {0}–{1}", "승점 {0}–{1}", fixture.sides().get(0).points(), fixture.sides().get(1).points())}</span>@endif</p>
  @endif
  @if(!fixture.isUnopposed())
    <ol class="rows">
      @for(int number = 1; number <= fixture.slots(); number++)
        !{int slot = number; var match = page.slot(slot).match(); var link = fixture.games().stream().filter(one -> one.slot() == slot).findFirst().orElse(null);}
        <li>
          <span class="muted">${slot}. ${v.kind(match.kind())} · ${match.players() == 1 ? v.t("singles", "싱글") : match.players() == 2 ? v.t("doubles", "더블") : v.t("{0} a side", "{0}인조", match.players())}${page.lengthOf(match, v)}</span>
          @if(link != null)
            !{var game = facts.outcomeOf(link.game());}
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
            <form data-api="POST ${page.path()}/games" data-slot="${slot}" autocomplete="off">
              <input type="hidden" name="slot" value="${slot}" data-number>
              <div class="picks-of">
                @for(int seat = 0; seat < 2 * match.players(); seat++)
                  !{int entrant = fixture.entrants().get(seat % 2); var roster = facts.roster(entrant);}
                  <select name="players.${seat}" aria-label="${v.t("Match {0}: player {1} of {2}", "{0}번째 매치: {2}의 {1}번째 선수", slot, seat / 2 + 1, named.nameOf(entrant))}" hidden="${knockout}">
                    @for(int place = 0; place < roster.size(); place++)<option selected="${place == ((slot - 1) * match.players() + seat / 2) % roster.size()}">${named.nameOf(roster.get(place))}</option>@endfor
                  </select>
                @endfor
              </div>
              <div class="inline">
                @if(v.is(Role.REFEREE))
                  @if(knockout)<label class="figure">${v.t("Legs to win", "선승 레그")} <input name="options.legs" type="number" min="1" max="99" data-number></label>@endif
                  <label class="figure">${v.t("Result", "결과")} <input name="notation" placeholder="2-1" pattern=" *[0-9]+[\-–][0-9]+ *" title="${v.t("Each side's legs, such as 2-1", "양쪽이 이긴 레그 수 (예: 2-1)")}" autocomplete="off" data-optional aria-label="${v.t("Result of match {0}", "{0}번째 매치 결과", slot)}"></label>
                  <button data-needs="notation">${v.t("Save", "저장")}</button>
                @endif
                <button class="primary" data-then="/games/{id}">${v.t("Score live", "실시간 입력")}</button>
                @template.parts.alert(v = v)
              </div>
            </form>
          @endif
        </li>
      @endfor
    </ol>
  @endif
</div></div>
