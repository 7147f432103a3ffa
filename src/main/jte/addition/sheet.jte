@import dev.scorebook.game.Status
@import dev.scorebook.kinds.addition.AdditionSheet
@import dev.scorebook.store.Json
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@param Visit v
@param KindPage.Shown page
!{var seat = page.game().seats().get(0); var sheet = (AdditionSheet) seat.sheet();}
<section data-addition="${Json.write(sheet)}">
  <div class="board stage">
    <div class="title">
      <div><p class="label">@template.parts.playerLink(player = seat.player())</p><h2>${v.kind(page.game().kind())}</h2></div>
      <dl class="stats">
        <div class="lead"><dt class="label">${v.t("Cleared", "통과")}</dt><dd class="score">${seat.score()}</dd></div>
        <div><dt class="label">${v.t("Level", "단계")}</dt><dd>${sheet.level()}</dd></div>
        <div><dt class="label">${v.t("Lives", "목숨")}</dt><dd>${sheet.lives()} <span class="hearts" aria-hidden="true">${"♥".repeat(Math.min(sheet.lives(), 5))}</span></dd></div>
      </dl>
    </div>
    @if(page.game().status() == Status.FINISHED)
      !{var right = sheet.rounds().stream().filter(AdditionSheet.Round::right).count();}
      <p class="good">${v.t("Game over: {0} of 10 levels cleared, with {1} of {2} sums right.", "게임 끝: 10단계 중 {0}단계 통과, {2}문제 중 {1}문제 정답.", seat.score(), right, sheet.rounds().size())}</p>
    @endif
  </div>
  <ol class="typed" reversed hidden="${sheet.rounds().isEmpty()}">
    @for(int index = sheet.rounds().size() - 1; index >= 0; index--)
      !{var round = sheet.rounds().get(index);}
      <li>
        ${String.join(" + ", round.numbers().stream().map(String::valueOf).toList())} = <b>${round.numbers().stream().mapToLong(Integer::longValue).sum()}</b>
        <span class="tag ${round.right() ? "playing" : "disputed"}">${round.right() ? v.t("right", "정답") : v.t("not {0}", "오답 {0}", round.answer())}</span>
      </li>
    @endfor
  </ol>
</section>
