@import dev.scorebook.kinds.typing.KeyLessons
@import dev.scorebook.kinds.typing.KeyReport
@import dev.scorebook.rules.Figures
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@param Visit v
@param TypingPage.Practice page
!{var report = page.keys().report(); var next = report.nextLesson();}
<h2>${v.t("Practice", "연습")}</h2>
<div class="card" id="practice">
  <p><b>${v.t("Key lessons", "자리연습")}</b>
    @for(int lesson = 1; lesson <= KeyLessons.LAST; lesson++)
      <span class="tag ${report.lessonsPassed().contains(lesson) ? "won" : ""}">${lesson}${report.lessonsPassed().contains(lesson) ? " ✓" : ""}</span>
    @endfor
  </p>
  @if(!report.drilled().isEmpty())
    <p><b>${v.t("Missed before the last drill, and since", "마지막 약한 글쇠 연습 전과 후의 오타율")}</b>
      @for(KeyReport.Drilled key : report.drilled())
        !{var before = key.before(); var since = key.since(); var timed = before.meanMs() != null && since.meanMs() != null;}
        <span class="count"><kbd>${before.key()}</kbd> ${Figures.rate(before.missRate())} → ${Figures.rate(since.missRate())}@if(timed) (${before.meanMs()} → ${since.meanMs()} ms)@endif</span>
      @endfor
    </p>
  @endif
  <div class="actions">
    @template.typing.start(v = v, player = page.player(), language = page.language(), option = "drill", value = "true", text = v.t("Drill the weak keys", "약한 글쇠 연습"))
    @if(next != null)@template.typing.start(v = v, player = page.player(), language = page.language(), option = "lesson", value = String.valueOf(next),
      text = v.t("Key lesson {0}", "자리연습 {0}", next))@endif
    @if(page.best() != null && v.caller() != null)@template.typing.start(v = v, player = v.name(), language = page.language(), option = "ghost", value = page.best().toString(),
      text = v.t("Race the best game", "최고 기록과 대결"))@endif
  </div>
</div>
@if(!report.keys().isEmpty())@template.typing.keyboard(v = v, page = page.keys())@endif
