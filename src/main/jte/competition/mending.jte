@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.MatchCard
@param Visit v
@param MatchCard card
<details class="card" id="mending">
  <summary>${v.t("Is a match wrong?", "잘못 입력한 매치가 있나요?")}</summary>
  <p>${v.t("While it is in play, and for two minutes after its end, open the match and press Undo.", "매치가 진행 중이거나 끝난 지 2분이 안 됐다면, 매치를 열고 되돌리기를 누르세요.")}</p>
  <p>${v.t("Otherwise one of its players opens a dispute. A referee who did not play then corrects the match, or voids it so that you can enter it again.",
    "그 밖에는 그 매치에 나온 선수가 이의를 제기합니다. 그러면 경기에 나오지 않은 심판이 고치거나, 다시 입력할 수 있게 무효로 합니다.")}</p>
  <p class="actions">
    @for(MatchCard.Row row : card.beyondMending())
      @if(v.signedIn().mayKeepScore(row.game().players()))
        <a class="button" href="/games/${row.game().game().toString()}/dispute">${v.t("Dispute match {0}", "{0}번째 매치에 이의 제기", row.slot())}</a>
      @endif
    @endfor
  </p>
</details>
