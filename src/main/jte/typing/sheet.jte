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
<section data-speed="${counts.score()}" data-accuracy="${Figures.rate(counts.accuracy())}"
  data-typing data-targets="${live == null ? null : Json.write(played.lines())}" data-end-ms="${played == null ? null : Objects.toString(played.endMs(), null)}"
  data-launched="${Objects.toString(sheet.launched(), null)}" data-line="${live == null ? 0 : live.line()}" data-ms="${page.resumesAt()}" data-value="${live == null ? null : live.value()}">
  !{var finished = page.game().status() == Status.FINISHED; var seconds = counts.elapsedMs() / 1000;}
  <div class="board stage">
    <div class="title">
      <div><p class="label">@template.parts.playerLink(player = page.game().seats().get(0).player())</p><h2>${TypingPage.way(v, options)}</h2></div>
      <div class="actions" data-actions>@if(finished && played != null)@template.typing.after(v = v, page = page)@endif</div>
    </div>
    <div class="speed ${page.pace() == null ? "" : "charted"}">
      <dl class="stats">
        <div class="lead"><dt class="label">${v.t("Keys a minute", "타/분")}</dt><dd>${counts.score()}</dd></div>
        @if(language.equals("en"))<div><dt class="label">WPM</dt><dd>${counts.score() / 5}</dd></div>@endif
        <div><dt class="label">${v.t("Accuracy", "정확도")}</dt><dd>${Figures.rate(counts.accuracy())}</dd></div>
        <div>
          <dt class="label">${v.t("Mistakes", "오타")}</dt>
          <dd>${counts.mistakes()}@if(counts.erased() > 0) <span class="erased">${v.t("({0} erased)", "(지운 글쇠 {0})", counts.erased())}</span>@endif</dd>
        </div>
        <div><dt class="label">${v.t("Time", "시간")}</dt><dd>${seconds / 60}:${seconds % 60 / 10}${seconds % 10}</dd></div>
      </dl>
      @if(page.pace() != null)@template.typing.pace(v = v, pace = page.pace())@endif
    </div>
    @if(finished && played != null && sheet.assignment() == null && played.lesson().lesson() != null)
      @template.typing.verdict(v = v, verdict = Verdict.ofLesson(played.lesson().lesson(), played.passed()))
    @endif
    @if(finished && sheet.ghost() != null)
      @template.typing.verdict(v = v, verdict = Verdict.ofRace(sheet, sheet.ghost()))
      <p><a href="/games/${sheet.ghost().game().toString()}">${v.t("The ghost's game", "고스트의 게임")}</a></p>
    @endif
    @if(finished && sheet.ranked() && options.has("seconds"))
      <p><a href="/leaderboards/typing-${language}?seconds=${options.get("seconds").asInt()}">${v.t("The board for this test", "이 시간제 게임의 순위")}</a></p>
    @elseif(finished && sheet.assignment() != null)
      @template.typing.verdict(v = v, verdict = Verdict.ofAssignment(sheet))
    @elseif(finished && sheet.unranked() != null && !options.has("lesson"))
      <p class="confirm">${v.t("Not on the leaderboard: {0}.", "순위에는 오르지 않습니다: {0}.", Unranked.of(sheet.unranked()).reason())}</p>
    @endif
  </div>
  @if(sheet.launched() != null)<p><a href="/games/${sheet.launched().toString()}">${v.t("The 덧셈왕 that this game started", "이 게임에서 시작한 덧셈왕")}</a></p>@endif
  @if(!sheet.focus().isEmpty())<p>${v.t("Keys:", "글쇠:")} @for(String key : sheet.focus())<kbd>${key}</kbd> @endfor</p>@endif
  !{var none = sheet.lines().stream().allMatch(line -> line.typed() == null); var blank = none && (live == null || live.value().isEmpty());}
  <div class="after-match">
    @template.typing.weak(v = v, page = page)
    <div>
      @if(finished && !blank)<div class="head"><h2>${v.t("As typed", "입력한 내용")}</h2></div>@endif
      <ol class="typed ${none ? "in-hand" : ""}" lang="${language}" reversed hidden="${blank}">
        @if(live != null && !live.value().isEmpty())
          <li class="in-hand">@template.typing.marked(value = live.value(), wrong = live.wrong())</li>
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
    </div>
  </div>
</section>
