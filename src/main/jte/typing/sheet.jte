@import dev.scorebook.game.Status
@import dev.scorebook.kinds.typing.Counts
@import dev.scorebook.kinds.typing.KeyLessons
@import dev.scorebook.kinds.typing.Spelling
@import dev.scorebook.kinds.typing.TypingGame
@import dev.scorebook.kinds.typing.TypingSheet
@import dev.scorebook.kinds.typing.Unranked
@import dev.scorebook.rules.Figures
@import dev.scorebook.store.Json
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.Objects
@param Visit v
@param KindPage.Shown page
!{var sheet = (TypingSheet) page.game().seats().get(0).sheet();}
!{var live = page.play() instanceof TypingGame game && v.caller() != null && page.game().status() == Status.PLAYING ? game.live(game.lastMs()) : null;}
!{var counts = live != null ? live.counts() : new Counts(sheet.correct(), sheet.errors(), sheet.erased(), sheet.elapsedMs());}
!{var played = page.play() instanceof TypingGame game ? game : null; var spelling = played == null ? Spelling.SECOND : played.spelling(); var options = page.game().options();}
!{var language = page.game().options().path("language").asText();}
<section class="line" data-typing data-targets="${live == null ? null : Json.write(played.lines())}" data-end-ms="${played == null ? null : Objects.toString(played.endMs(), null)}" data-launched="${Objects.toString(sheet.launched(), null)}" data-line="${live == null ? 0 : live.line()}" data-ms="${page.play() instanceof TypingGame typed ? typed.lastMs() : 0}" data-value="${live == null ? null : live.value()}">
  @template.parts.seat(v = v, game = page.game(), seat = 0, score = counts.score(), note = Words.way(v, options))
  <dl class="figures">
    <div><dt>${v.t("Keys/min", "타/분")}</dt><dd>${counts.score()}</dd></div>
    @if(language.equals("en"))<div><dt>WPM</dt><dd>${counts.score() / 5}</dd></div>@endif
    <div><dt>${v.t("Accuracy", "정확도")}</dt><dd>${Figures.rate(counts.accuracy())}</dd></div>
    <div><dt>${v.t("Mistakes", "오타")}</dt><dd>${counts.errors()}</dd></div>
  </dl>
  @if(page.game().status() == Status.FINISHED && sheet.ranked() && options.has("seconds"))
    <p><a href="/leaderboards/typing-${language}?seconds=${options.get("seconds").asInt()}">${v.t("The board for this test", "이 시간제 게임의 순위")}</a></p>
  @elseif(page.game().status() == Status.FINISHED && sheet.assignment() != null)
    <p class="good">${v.t("✓ The assignment is handed in.", "✓ 과제를 제출했습니다.")}</p>
  @elseif(page.game().status() == Status.FINISHED && sheet.unranked() != null)
    <p class="confirm">${v.t("Not on the leaderboard: {0}.", "순위에는 오르지 않습니다: {0}.", Unranked.of(sheet.unranked()).reason())}</p>
  @endif
  @if(sheet.launched() != null)<p><a href="/games/${sheet.launched().toString()}">${v.t("The 덧셈왕 that this game started", "이 게임에서 시작한 덧셈왕")}</a></p>@endif
  @if(!sheet.focus().isEmpty())<p>${v.t("Keys:", "글쇠:")} @for(String key : sheet.focus())<kbd>${key}</kbd> @endfor</p>@endif
  @if(page.game().status() == Status.FINISHED && played != null)
    !{var name = page.game().seats().get(0).player().name(); var lesson = played.lesson().lesson();}
    @if(lesson != null)<p class="${played.passed() ? "good" : "muted"}">${played.passed() ? v.t("✓ Lesson {0} is passed.", "✓ 자리연습 {0} 통과!", lesson) : v.t("A lesson is passed with 90% accuracy.", "정확도가 90% 이상이면 통과입니다.")}</p>@endif
    @if(sheet.ghost() != null)
      !{long lead = sheet.ghost().lineMs().stream().mapToLong(Long::longValue).sum() - sheet.elapsedMs(); var by = Math.round(Math.abs(lead) / 100.0) / 10.0;}
      <p class="${lead > 0 ? "good" : "muted"}"><a href="/games/${sheet.ghost().game().toString()}">${lead > 0 ? v.t("{0} s ahead of the ghost", "고스트보다 {0}초 빨랐습니다", by) : v.t("{0} s behind the ghost", "고스트보다 {0}초 늦었습니다", by)}</a></p>
    @endif
    @if(v.caller() != null && !v.address().matches(".*(tv=true|/replay|/moment).*"))
      <div class="actions">
        @if(played.passed() && lesson < KeyLessons.LAST)@template.typing.start(v = v, player = name, language = language, option = "lesson", value = String.valueOf(lesson + 1), text = v.t("Next lesson", "다음 자리연습"))@endif
        @template.typing.start(v = v, player = name, language = language, option = "drill", value = "true", text = v.t("Drill the weak keys", "약한 글쇠 연습"))
        @if(!options.has("seconds"))@template.typing.start(v = v, player = v.name(), language = language, option = "ghost", value = page.game().id().toString(), text = v.t("Race this game", "이 기록과 대결"))@endif
      </div>
    @endif
  @endif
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
