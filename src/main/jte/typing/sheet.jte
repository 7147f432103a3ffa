@import dev.scorebook.kinds.typing.Counts
@import dev.scorebook.game.Status
@import dev.scorebook.kinds.typing.TypingGame
@import dev.scorebook.kinds.typing.TypingSheet
@import dev.scorebook.kinds.typing.Unranked
@import dev.scorebook.rules.Figures
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.Objects
@param Visit v
@param KindPage.Shown page
!{var sheet = (TypingSheet) page.game().seats().get(0).sheet();}
!{var live = page.play() instanceof TypingGame game && v.caller() != null && page.game().status() == Status.PLAYING ? game.live(game.lastMs()) : null;}
!{var counts = live != null ? live.counts() : new Counts(sheet.correct(), sheet.errors(), sheet.erased(), sheet.elapsedMs());}
!{var language = page.game().options().path("language").asText();}
<section class="line" data-typing data-launched="${Objects.toString(sheet.launched(), null)}" data-line="${live == null ? 0 : live.line()}" data-ms="${page.play() instanceof TypingGame typed ? typed.lastMs() : 0}" data-value="${live == null ? null : live.value()}">
  @template.parts.seat(v = v, game = page.game(), seat = 0, note = v.t("{0}, {1}", "{0} {1}", Words.of(language), Words.of(page.game().options().path("mode").asText())))
  <dl class="figures">
    <div><dt>${v.t("Keys/min", "타/분")}</dt><dd>${counts.score()}</dd></div>
    @if(language.equals("en"))<div><dt>WPM</dt><dd>${counts.score() / 5}</dd></div>@endif
    <div><dt>${v.t("Accuracy", "정확도")}</dt><dd>${Figures.rate(counts.accuracy())}</dd></div>
    <div><dt>${v.t("Mistakes", "오타")}</dt><dd>${counts.errors()}</dd></div>
  </dl>
  @if(page.game().status() == Status.FINISHED && sheet.unranked() != null)
    <p class="confirm">${v.t("Not on the leaderboard: {0}.", "순위에는 오르지 않습니다: {0}.", Unranked.of(sheet.unranked()).reason())}</p>
  @endif
  <ol class="typed" lang="${language}" reversed>
    @if(live != null && !live.value().isEmpty())
      <li>@template.typing.marked(v = v, value = live.value(), wrong = live.wrong())</li>
    @endif
    @for(int index = sheet.lines().size() - 1; index >= 0; index--)
      !{var line = sheet.lines().get(index);}
      @if(line.typed() != null)
        <li>
          @if(TypingGame.isRight(line.target(), line.typed()))
            ${line.typed()}
          @else
            @template.typing.marked(v = v, value = line.typed(), wrong = TypingGame.wrongIn(line.target(), line.typed()))
            <span class="muted">→ ${line.target()}</span>
          @endif
        </li>
      @endif
    @endfor
  </ol>
</section>
