@import dev.scorebook.competition.season.Side
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.MatchCard
@param Visit v
@param MatchCard card
@param Side side
!{var team = card.page().nameOf(side, v);}
<details class="card" id="lineup-${side.entrant()}" open="${card.awaitsVisitor(side)}">
  <summary>${card.isNamed(side) ? v.t("Change the line-up of {0}", "{0} 출전 명단 바꾸기", team) : v.t("Set the line-up of {0}", "{0} 출전 명단 정하기", team)}</summary>
  <form data-api="PUT ${card.page().path()}/lineup" autocomplete="off">
    <input type="hidden" name="entrant" value="${side.entrant()}" data-number>
    @for(MatchCard.Row row : card.rows())
      !{var players = card.players(side, row);}
      <div hidden="${row.game() != null}">
        <span class="muted">${card.describe(row)}</span>
        <div class="picks-of">
          @for(int place = 0; place < players.size(); place++)
            !{var name = "slots." + (row.slot() - 1) + "." + place;}
            @template.competition.pick(card = card, side = side, name = name, draft = side.entrant() + " " + name, chosen = players.get(place),
              label = v.t("Line-up of {0}: match {1}, player {2}", "{0} 출전 명단: {1}번째 매치 {2}번째 선수", team, row.slot(), place + 1))
          @endfor
        </div>
      </div>
    @endfor
    @template.parts.alert(v = v)
    <button class="primary">${v.t("Save the line-up", "출전 명단 저장")}</button>
  </form>
</details>
