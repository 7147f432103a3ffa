@import dev.scorebook.game.Scorecard
@import dev.scorebook.kinds.typing.TypingGame
@import dev.scorebook.store.events.EventFormat
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@import java.util.Objects
@param Visit v
@param Scorecard page
!{var game = (TypingGame) page.play(); var assignment = game.sheet(0).assignment();}
<section class="desk" data-module="typing" data-game="${page.id().toString()}" data-seconds="${Objects.toString(game.lesson().seconds(), null)}"
  data-mode="${game.lesson().mode()}" data-keyword="${game.lesson().mode().equals("word") ? TypingGame.KEYWORD : null}">
  <div class="board stage while-playing">
    <div class="title">
      <div><p class="label">${v.kind("typing")}</p><h2>${TypingPage.way(v, EventFormat.tree(game.lesson()))}</h2></div>
      <dl class="stats">
        <div class="lead"><dt class="label">${v.t("Keys a minute", "타/분")}</dt><dd data-shows="speed"></dd></div>
        <div><dt class="label">${v.t("Accuracy", "정확도")}</dt><dd data-shows="accuracy"></dd></div>
        <div><dt class="label">${game.lesson().seconds() == null ? v.t("Line", "진행") : v.t("Time", "시간")}</dt><dd data-count>-</dd></div>
      </dl>
    </div>
    <div data-ready>
      <p>
        @if(game.lesson().mode().equals("word"))${v.t("Type each word and press Space or Enter.", "낱말을 입력하고 Space나 Enter를 누르세요.")}
        @elseif(game.lesson().mode().equals("long"))${v.t("Type each line and press Space or Enter.", "한 줄씩 입력하고 Space나 Enter를 누르세요.")}
        @else${v.t("Type each line and press Enter.", "한 줄씩 입력하고 Enter를 누르세요.")}@endif
        @if(game.endMs() == null)${v.t("The clock starts when the first one is shown.", "첫 줄이 나타나면 시간을 잽니다.")}@endif
      </p>
      <p data-running hidden></p>
      <button type="button" class="primary" autofocus>${game.lastMs() > 0 || game.endMs() != null ? v.t("Go on", "이어 하기") : v.t("Begin", "시작하기")}</button>
    </div>
    <form hidden lang="${game.lesson().language()}">
      !{var racing = game.ghost() != null;}
      <label class="lane"><span class="${racing ? null : "unseen"}">${v.t("You", "나")}</span> <progress value="0"></progress></label>
      @if(racing)<label class="lane"><span>${v.t("Ghost", "고스트")}</span> <progress value="0" data-line-ms="${Json.write(game.ghost().lineMs())}"></progress></label>@endif
      <p class="passage"><label class="target" for="typed"></label> <span data-upcoming></span></p>
      <input id="typed" maxlength="${TypingGame.LONGEST_VALUE}" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="enter">
    </form>
  </div>
  @template.parts.outbox(v = v, card = page)
  <div class="tutor while-playing ${game.lesson().lesson() == null ? "" : "lesson"}">@template.typing.keys(v = v, language = game.lesson().language())</div>
  <div class="actions" data-again>
    @if(assignment == null)
      @template.parts.rematch(v = v, card = page, text = v.t("Again", "한 번 더"))
    @else
      <div class="when-over">@template.parts.sit(v = v, assignment = assignment, text = v.t("Again", "한 번 더"))</div>
    @endif
  </div>
</section>
