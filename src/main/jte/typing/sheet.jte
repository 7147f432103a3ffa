@import dev.scorebook.game.Status
@import dev.scorebook.kinds.typing.Counts
@import dev.scorebook.kinds.typing.Spelling
@import dev.scorebook.kinds.typing.Unranked
@import dev.scorebook.kinds.typing.Verdict
@import dev.scorebook.rules.Figures
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@import java.util.Objects
@param Visit v
@param TypingPage.Sheet page
!{var sheet = page.sheet(); var played = page.played(); var options = page.game().options(); var language = options.path("language").asText();}
!{var live = played != null && v.caller() != null && page.game().status() == Status.PLAYING ? played.live(played.lastMs()) : null;}
!{var counts = live != null ? live.counts() : new Counts(sheet.correct(), sheet.errors(), sheet.erased(), sheet.elapsedMs());}
!{var spelling = played == null ? Spelling.THIRD : played.spelling();}
<section class="line" data-typing data-targets="${live == null ? null : Json.write(played.lines())}" data-end-ms="${played == null ? null : Objects.toString(played.endMs(), null)}"
  data-launched="${Objects.toString(sheet.launched(), null)}" data-line="${live == null ? 0 : live.line()}" data-ms="${page.resumesAt()}" data-value="${live == null ? null : live.value()}">
  @template.parts.seat(v = v, game = page.game(), seat = 0, score = counts.score(), note = TypingPage.way(v, options))
  <dl class="figures">
    <div><dt>${v.t("Keys/min", "타/분")}</dt><dd>${counts.score()}</dd></div>
    @if(language.equals("en"))<div><dt>WPM</dt><dd>${counts.score() / 5}</dd></div>@endif
    <div><dt>${v.t("Accuracy", "정확도")}</dt><dd>${Figures.rate(counts.accuracy())}</dd></div>
    <div><dt>${v.t("Mistakes", "오타")}</dt><dd>${counts.mistakes()}@if(counts.erased() > 0) <span class="erased">${v.t("({0} erased)", "(지운 글쇠 {0})", counts.erased())}</span>@endif</dd></div>
  </dl>
  @if(page.game().status() == Status.FINISHED && sheet.ranked() && options.has("seconds"))
    <p><a href="/leaderboards/typing-${language}?seconds=${options.get("seconds").asInt()}">${v.t("The board for this test", "이 시간제 게임의 순위")}</a></p>
  @elseif(page.game().status() == Status.FINISHED && sheet.assignment() != null)
    @template.typing.verdict(v = v, verdict = Verdict.ofAssignment(sheet))
  @elseif(page.game().status() == Status.FINISHED && sheet.unranked() != null && !options.has("lesson"))
    <p class="confirm">${v.t("Not on the leaderboard: {0}.", "순위에는 오르지 않습니다: {0}.", Unranked.of(sheet.unranked()).reason())}</p>
  @endif
  @if(sheet.launched() != null)<p><a href="/games/${sheet.launched().toString()}">${v.t("The 덧셈왕 that this game started", "이 게임에서 시작한 덧셈왕")}</a></p>@endif
  @if(!sheet.focus().isEmpty())<p>${v.t("Keys:", "글쇠:")} @for(String key : sheet.focus())<kbd>${key}</kbd> @endfor</p>@endif
  @if(page.game().status() == Status.FINISHED && played != null)@template.typing.after(v = v, page = page)@endif
  <ol class="typed" lang="${language}" reversed>
    @if(live != null && !live.value().isEmpty())
      <li>@template.typing.marked(value = live.value(), wrong = live.wrong())</li>
    @endif
    @for(int index = sheet.lines().size() - 1; index >= 0; index--)
      !{var line = sheet.lines().get(index);}
      @if(line.typed() != null)
        <li>
          @if(spelling.isRight(line.target(), line.typed()))
            ${line.typed()}
          @else
            @template.typing.marked(value = line.typed(), wrong = spelling.wrongIn(line.target(), line.typed()))
            <span class="muted">→ ${line.target()}</span>
          @endif
        </li>
      @endif
    @endfor
  </ol>
</section>
