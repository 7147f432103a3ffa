@import dev.scorebook.competition.NamedSeason
@import dev.scorebook.web.Visit
@param Visit v
@param NamedSeason page
@param int next
!{var state = page.season().state(); var path = "/competitions/" + page.id(); var rules = state.terms(page.season().lastRoundBegun() + 1);}
<details class="card">
  <summary>${v.t("Change the rules, or try others", "규칙 바꾸기, 미리 계산해 보기")}</summary>
  <form data-only-changed="rules" data-api="POST ${path}/rules" data-then="${path}" data-grave>
    <div class="inline">
      @if(state.byTotals())
        <input type="hidden" name="rules" value='{"handicap": null}' data-json>
        @template.competition.handicapFields(v = v, handicap = rules.handicap())
      @endif
      @if(rules.teamSize() != null)
        @template.competition.number(label = v.t("Absentee's penalty", "불참 감점"), name = "absentPenalty", value = rules.absentPenalty())
        @template.competition.number(label = v.t("Vacancy's score", "결원 점수"), name = "vacancyScore", value = rules.vacancyScore())
        @template.competition.number(label = v.t("Games on the entering average", "시작 에버 적용 게임 수"), name = "enteringGames", value = rules.enteringGames())
        @template.competition.number(label = v.t("Points a game", "게임 승점"), name = "points.game", value = rules.points().game())
        @template.competition.number(label = v.t("Points a series", "합계 승점"), name = "points.series", value = rules.points().series())
        @template.competition.number(label = v.t("Points a player's game", "개인 게임 승점"), name = "points.playerGame", value = rules.points().playerGame())
        @template.competition.number(label = v.t("Points a player's series", "개인 합계 승점"), name = "points.playerSeries", value = rules.points().playerSeries())
      @elseif(rules.points() != null)
        @template.competition.number(label = v.t("Points a match", "매치 승점"), name = "points.match", value = rules.points().match())
        @template.competition.number(label = v.t("Points a win", "승리 승점"), name = "points.win", value = rules.points().win())
        @template.competition.number(label = v.t("Points a draw", "무승부 승점"), name = "points.draw", value = rules.points().draw())
      @endif
    </div>
    <div class="inline">
      <label class="figure" hidden="${!state.format().goesByRounds()}">${v.t("From round", "적용 시작 라운드")}
        <input name="fromRound" type="number" min="1" max="${page.season().rounds()}" value="${next}" required data-number>
      </label>
      <button>${v.t("Change them", "바꾸기")}</button>
      <button data-what-if>${v.t("What if, from the start?", "처음부터 이 규칙이었다면?")}</button>
      @template.parts.alert(v = v)
    </div>
    <p class="muted">${v.t("Both show the results and the table first. “What if” stores nothing.", "둘 다 바뀔 결과와 순위를 먼저 보여 줍니다. ‘이었다면’은 아무것도 저장하지 않습니다.")}</p>
  </form>
</details>
