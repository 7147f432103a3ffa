@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.MatchCard
@param Visit v
@param MatchCard card
<details class="card" id="mending">
  <summary>${v.t("Is a match wrong?", "잘못 입력한 매치가 있나요?")}</summary>
  <p>${v.t("For two minutes after a match ends, a captain can take a typed result back here, and a throw can be undone on its pad.",
    "매치가 끝나고 2분 동안은 주장이 입력한 결과를 여기서 취소할 수 있고, 던진 기록은 입력판에서 되돌릴 수 있습니다.")}</p>
  @for(MatchCard.Row row : card.beyondMending())
    @if(row.legsTyped() > 0 && card.mayTypeResults())
      <form class="inline" data-take-back="${row.game().game().toString()}" data-legs-typed="${row.legsTyped()}">
        <button>${v.t("Take back match {0}", "{0}번째 매치 결과 취소", row.slot())}</button>
        @template.parts.alert(v = v)
      </form>
    @endif
  @endfor
  <p>${v.t("Later, or if the wrong player was named, one of its players opens a dispute. A referee then corrects the match, or voids it so that you can enter it again.",
    "그 뒤에, 또는 선수를 잘못 골랐다면 그 매치의 선수가 이의를 제기합니다. 그러면 심판이 고치거나, 다시 입력할 수 있게 무효로 합니다.")}</p>
  <p class="actions">
    @for(MatchCard.Row row : card.beyondMending())
      @if(v.signedIn().mayKeepScore(row.game().players()))
        <a class="button" href="/games/${row.game().game().toString()}/dispute">${v.t("Dispute match {0}", "{0}번째 매치에 이의 제기", row.slot())}</a>
      @endif
    @endfor
  </p>
</details>
