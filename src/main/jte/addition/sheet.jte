@import dev.scorebook.game.Status
@import dev.scorebook.kinds.addition.AdditionSheet
@import dev.scorebook.store.Json
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@param Visit v
@param KindPage.Shown page
!{var sheet = (AdditionSheet) page.game().seats().get(0).sheet();}
<section class="line" data-addition="${Json.write(sheet)}">
  @template.parts.seat(v = v, game = page.game(), seat = 0, note = v.t("levels cleared", "통과한 단계"))
  <dl class="figures">
    <div><dt>${v.t("Level", "단계")}</dt><dd>${sheet.level()}</dd></div>
    <div><dt>${v.t("Lives", "목숨")}</dt><dd>${sheet.lives()} <span class="hearts" aria-hidden="true">${"♥".repeat(Math.min(sheet.lives(), 5))}</span></dd></div>
  </dl>
  @if(page.game().status() == Status.FINISHED)
    !{var cleared = page.game().seats().get(0).score(); var right = sheet.rounds().stream().filter(AdditionSheet.Round::right).count();}
    <p class="good">${v.t("Game over: {0} of 10 levels cleared, with {1} of {2} sums right.", "게임 끝: 10단계 중 {0}단계 통과, {2}문제 중 {1}문제 정답.", cleared, right, sheet.rounds().size())}</p>
  @endif
  <ol class="typed" reversed>
    @for(int index = sheet.rounds().size() - 1; index >= 0; index--)
      !{var round = sheet.rounds().get(index);}
      <li>${String.join(" + ", round.numbers().stream().map(String::valueOf).toList())} ${round.right() ? "=" : "≠"} ${round.answer()}
        <span class="tag ${round.right() ? "won" : "disputed"}">${round.right() ? v.t("right", "정답") : v.t("wrong", "오답")}</span></li>
    @endfor
  </ol>
</section>
