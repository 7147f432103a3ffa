@import dev.scorebook.web.DisputePages
@import dev.scorebook.web.Visit
@param Visit v
@param DisputePages.Opening page
!{var path = "/games/" + page.game().id();}
@template.layout(v = v, title = v.t("Open a dispute", "이의 제기"), body = @`
  <h1>${v.t("Open a dispute", "이의 제기")}</h1>
  <form class="card" data-api="POST ${path}/disputes" data-then="${path}">
    @if(!page.moves().isEmpty())
      <label>${v.t("What is wrong?", "어느 기록인가요?")}
        <select name="move" data-number>
          <option value="">${v.t("The game as a whole", "게임 전체")}</option>
          @for(DisputePages.Listed move : page.moves())
            <option value="${move.number()}" selected="${move.number() == page.move()}">${move.player()}, ${move.place()}: ${move.shown()}</option>
          @endfor
        </select>
      </label>
    @endif
    <label>${v.t("What really happened? This stays in the game's record.", "실제로는 어땠나요? 이 내용은 게임 기록에 남습니다.")} <textarea name="reason" rows="3" required maxlength="2000"></textarea></label>
    @template.parts.alert(v = v)
    <div class="actions"><button class="primary">${v.t("Send to a referee", "심판에게 보내기")}</button><a class="button" href="${path}">${v.t("Cancel", "취소")}</a></div>
  </form>
  ${page.sheet()}
`)
