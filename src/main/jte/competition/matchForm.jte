@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.MatchCard
@param Visit v
@param MatchCard card
@param MatchCard.Row row
!{var page = card.page(); var sides = card.fixture().sides(); var starts = page.mayStart(v); var length = card.lengthOption(row);}
<%-- Once both sides are named no players are sent, so the match takes the line-ups as they are at the tap. --%>
!{var named = sides.stream().allMatch(one -> card.isNamed(one, row));}
<form class="to-play" data-api="POST ${page.path()}/games" data-then="/games/{id}" data-slot="${row.slot()}" autocomplete="off">
  <input type="hidden" name="slot" value="${row.slot()}" data-number>
  <div class="picks-of ${starts && !named ? "to-choose" : ""}">
    @for(int index = 0; index < 2; index++)
      !{var side = sides.get(index); var players = card.players(side, row);}
      <div>
        @if(card.isNamed(side, row))
          ${String.join(" & ", players)}
        @elseif(!starts)
          <span class="muted">${v.t("not named yet", "선수 미정")}</span>
        @endif
        @for(int place = 0; starts && !named && place < players.size(); place++)
          !{var name = "players." + (2 * place + index);}
          @if(card.isNamed(side, row))
            <input type="hidden" name="${name}" value="${players.get(place)}">
          @else
            @template.competition.pick(card = card, side = side, name = name, draft = "start " + row.slot() + " " + name, chosen = players.get(place),
              label = v.t("Match {0}: player {1} of {2}", "{0}번째 매치: {2}의 {1}번째 선수", row.slot(), place + 1, page.nameOf(side, v)))
          @endif
        @endfor
      </div>
    @endfor
  </div>
  @if(starts)
    @if(length.isPresent())<label class="figure">${v.t("Legs to win", "선승 레그")} <input name="options.${length.get()}" type="number" min="1" max="99" data-number></label>@endif
    <button class="primary" aria-label="${v.t("Start match {0}", "{0}번째 매치 시작", row.slot())}">${v.t("Start", "시작")}</button>
    @template.parts.alert(v = v)
  @endif
</form>
