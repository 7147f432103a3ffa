@import dev.scorebook.game.Scorecard
@import dev.scorebook.game.Status
@import dev.scorebook.web.Visit
@import gg.jte.Content
@param Visit v
@param Scorecard card
@param Content keys
@param String example
@param Content more = null
@param Content tools = null
@param boolean scores = false
<%--
  A kind's keys are markup, and these attributes say what they do:
    data-key                  on a button, records that notation
    data-legal-as             dims a key unless this notation, one of KindPage.keys, is legal now
    data-prefix, data-suffix  on a radio button or a checkbox, adds its value to the next key, unless that is data-whole
    data-repeats              on a box of keys, counts a quick second tap, which is otherwise taken for a slip
    data-bed                  on an SVG shape, records that notation. dartboard/board.jte is made of these
    data-entry                on a form, records its line, which a keyboard and data-digit buttons fill. A data-ends-line key completes it
    data-total                on a button, records its value, or else the line. Where two data-ends-line keys in a data-ask box could complete that, the box asks which
    data-panel                on a box of keys, shows it only while the radio button named "panel" with that value is chosen
  The pad is fixed to the screen, so keep "keys" to four rows. "tools" shares the row of Undo, and "more" goes under the sheet.
  The part of the sheet that has the class "up" stays in sight. Replays and previews draw the sheet too, from the GameView alone.
--%>
<section class="pad" data-module="pad" data-game="${card.id().toString()}" data-kind="${card.rules().kind()}" data-scores="${scores ? "true" : null}"
  data-disputable="${v.keepsScoreIn(card) ? "true" : null}" aria-label="${v.t("Score pad", "점수 입력")}">
  <div class="dock ${card.status() == Status.PLAYING ? "" : "folded"}">
    <div class="messages">
      <%-- The pad shows it while the rules would take the answer. It is there from the start, so that nothing jumps. --%>
      !{var asksBull = card.players().size() > 1 && card.timeline().moves().isEmpty() && card.rules().moveTypes().containsKey("FirstThrowGiven");}
      <div class="bull" role="group" aria-labelledby="bull" data-first="FIRST:" hidden="${!asksBull}"><span id="bull">${v.t("Who won the bull?", "불 던지기 승자(선공)")}</span></div>
      <div data-refusal>@template.parts.alert(v = v)</div>
      @if(scores)@template.parts.unsent(v = v)@endif
    </div>
    <div class="tray">
      <div class="pad-keys">@if(!scores)<div class="tools">${tools}</div>@endif${keys}</div>
      <div class="again">
        @if(scores)@template.parts.nextGames(v = v)@else@template.parts.rematch(v = v, card = card, text = v.t("Rematch", "한 게임 더"))@endif
      </div>
      <button type="button" data-undo aria-keyshortcuts="U" disabled>@template.parts.icon(name = "undo")<span>${v.t("Undo", "되돌리기")}</span></button>
    </div>
  </div>
  <details class="while-playing">
    <summary>${v.t("Paste a whole game", "게임 전체 붙여 넣기")}</summary>
    <form class="inline" data-paste>
      <label class="grow">${v.t("Moves", "기록")} <input name="notation" required placeholder="${example}" autocomplete="off" autocapitalize="off"></label>
      !{var inTurn = card.players().size() < 2 || !card.rules().allowsOutOfTurn();}
      <label class="grow" hidden="${inTurn}">${v.t("Whose?", "누구의 기록인가요?")}
        <select required disabled="${inTurn}"><option value="">${v.t("Choose", "선택")}</option><option value="all">${v.t("Everyone's, in turn", "모두 (차례대로)")}</option></select>
      </label>
      <button>${v.t("Record", "기록하기")}</button>
    </form>
  </details>
  ${more}
</section>
