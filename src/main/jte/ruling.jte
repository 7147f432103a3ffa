@import dev.scorebook.web.DisputePages
@import dev.scorebook.web.Visit
@param Visit v
@param DisputePages.Bench page
!{var path = "/games/" + page.game().id() + "/disputes/" + page.dispute().id();}
@template.layout(v = v, title = v.t("Ruling", "판정"), body = @`
  <h1>${v.t("Ruling", "판정")}</h1>
  <ul class="rows"><li>@template.parts.dispute(v = v, dispute = page.dispute(), decides = false)</li></ul>
  @if(page.dropped())@template.parts.voiding(v = v, game = page.game().id())@endif
  <div class="pair">
    <section><h2>${v.t("Before", "판정 전")}</h2>${page.before()}</section>
    <section hidden="${page.dropped()}"><h2>${v.t("After", "판정 후")}</h2><div id="after">${page.before()}</div></section>
  </div>
  <form class="card" hx-post="${path}" hx-target="#after" hx-swap="innerHTML show:#after:top" hx-sync="this:drop">
    <%-- The first submit button is the one that Enter presses, and a ruling should take a deliberate press. --%>
    <button disabled hidden></button>
    <input type="hidden" name="version" value="${page.game().version()}">
    <div hidden="${page.dropped()}" hx-post="${path}/preview" hx-trigger="${page.proposed() == null ? "" : "load delay:1ms, "}input delay:250ms" hx-swap="innerHTML" hx-sync="this:queue last">
      @if(page.proposed() != null)
        <label>${v.t("What the file says", "파일에 적힌 기록")} <input name="proposed" value="${page.proposed().notation()}" autocomplete="off"></label>
        <p class="muted">${v.t("Upholding puts this in place of the stored moves. Empty it to change single moves below instead.", "인정하면 저장된 기록 대신 이 기록이 들어갑니다. 아래에서 하나씩 고치려면 이 칸을 비우세요.")}</p>
      @endif
      @if(!page.moves().isEmpty())
        <p class="muted">${v.t("Change a move to replace it, or empty it to remove it. Inserted moves go to whoever is up at that point.",
          "기록을 고쳐 쓰면 바뀌고, 비우면 삭제됩니다. 끼워 넣은 기록은 그때 차례인 선수의 것이 됩니다.")}</p>
        <div class="scroll">
          <table class="edits">
            <thead><tr><th>${v.t("Where", "위치")}</th><th>${v.t("Move", "기록")}</th><th>${v.t("Then insert", "뒤에 추가")}</th></tr></thead>
            <tbody>
              <tr><th scope="row">${v.t("At the start", "맨 앞")}</th><td></td><td><input name="after-0" aria-label="${v.t("Insert at the start", "맨 앞에 추가")}" autocomplete="off"></td></tr>
              @for(DisputePages.Listed move : page.moves())
                !{var disputed = Integer.valueOf(move.number()).equals(page.dispute().move());}
                <tr class="${disputed ? "marked" : null}">
                  <th scope="row"><span class="muted">${move.number()}</span> ${move.player()}, ${move.place()}</th>
                  <td><input name="move-${move.number()}" value="${move.notation()}" aria-label="${v.t("Move {0}", "{0}번 기록", move.number())}" autocomplete="off" autofocus="${disputed}"></td>
                  <td><input name="after-${move.number()}" aria-label="${v.t("Insert after move {0}", "{0}번 기록 뒤에 추가", move.number())}" autocomplete="off"></td>
                </tr>
              @endfor
            </tbody>
          </table>
        </div>
      @endif
      <details>
        <summary>${v.t("Wrong player, group or date", "선수, 모임, 날짜가 틀림")}</summary>
        @for(int seat = 0; seat < page.game().seats().size(); seat++)
          <label>${v.t("Player {0}", "{0}번째 선수", seat + 1)}
            <input name="seat-${seat}" value="${page.game().seats().get(seat).player().name()}" required maxlength="100" list="names" data-names autocomplete="off"></label>
        @endfor
        <datalist id="names"></datalist>
        @template.parts.groupChoice(v = v, groups = page.groups(), chosen = String.valueOf(page.game().group()), none = v.t("None", "없음"))
        <label>${v.t("Played", "경기 일시")} <input name="played" type="datetime-local" value="${v.when(page.game().playedAt()).replace(' ', 'T')}" required></label>
      </details>
      <div id="reopening"></div>
      <fieldset id="rest">
        <label>${v.t("What is missing, to finish the game", "게임을 끝내려면 필요한 기록")} <input name="rest" autocomplete="off"></label>
        <label class="toggle"><input type="checkbox" name="reopen"> ${v.t("Or reopen the game", "또는 게임을 다시 열기")}</label>
      </fieldset>
    </div>
    <p id="outcome" role="status"></p>
    <ul id="effects"></ul>
    <label>${v.t("Reason. This stays in the game's record.", "사유 (게임 기록에 남습니다)")} <textarea name="reason" rows="2" required maxlength="2000"></textarea></label>
    <div class="actions">
      <%-- Upholding that a game was not played would change nothing, and close the dispute with the game still counting. --%>
      @if(!page.dropped())<button class="primary" name="decision" value="upheld">${v.t("Uphold, with these changes", "인정하고 이대로 고치기")}</button>@endif
      <button name="decision" value="rejected">${v.t("Reject, and change nothing", "기각하고 그대로 두기")}</button>
    </div>
  </form>
`)
