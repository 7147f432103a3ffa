@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param FixturePage page
@param int slot
!{var named = page.named(); var match = page.season().match(slot); var alone = page.season().format().playsOffTies(); var length = match.rules().lengthOption();}
<form data-api="POST ${page.path()}/games" data-slot="${slot}" autocomplete="off">
  <input type="hidden" name="slot" value="${slot}" data-number>
  <div class="picks-of">
    @for(int seat = 0; seat < 2 * match.players(); seat++)
      !{int entrant = page.fixture().entrants().get(seat % 2); var roster = page.season().facts().roster(entrant);}
      <select name="players.${seat}" aria-label="${v.t("Match {0}: player {1} of {2}", "{0}번째 매치: {2}의 {1}번째 선수", slot, seat / 2 + 1, named.nameOf(entrant))}" hidden="${alone}">
        @for(int place = 0; place < roster.size(); place++)<option selected="${place == ((slot - 1) * match.players() + seat / 2) % roster.size()}">${named.nameOf(roster.get(place))}</option>@endfor
      </select>
    @endfor
  </div>
  <div class="inline">
    @if(v.is(Role.REFEREE))
      @if(alone && length.isPresent())<label class="figure">${v.t("Legs to win", "선승 레그")} <input name="options.${length.get()}" type="number" min="1" max="99" data-number></label>@endif
      <label class="figure">${v.t("Result", "결과")}
        <input name="notation" placeholder="2-1" pattern=" *[0-9]+[\-–][0-9]+ *" title="${v.t("Each side's legs, such as 2-1", "양쪽이 이긴 레그 수 (예: 2-1)")}"
          autocomplete="off" data-optional aria-label="${v.t("Result of match {0}", "{0}번째 매치 결과", slot)}">
      </label>
      <button data-needs="notation">${v.t("Save", "저장")}</button>
    @endif
    <button class="primary" data-then="/games/{id}">${v.t("Score live", "실시간 입력")}</button>
    @template.parts.alert(v = v)
  </div>
</form>
