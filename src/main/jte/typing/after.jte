@import dev.scorebook.kinds.typing.KeyLessons
@import dev.scorebook.kinds.typing.Verdict
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@param Visit v
@param TypingPage.Sheet page
<%-- Where to go from a finished game. The desk's Again is the next step unless one here says that it is. --%>
!{var sheet = page.sheet(); var asked = page.played().lesson(); var name = page.game().seats().get(0).player().name(); var language = asked.language();}
!{var lesson = sheet.assignment() == null ? asked.lesson() : null; var passed = page.played().passed();}
@if(v.caller() != null && !v.address().matches(".*(tv=true|/replay|/moment).*"))
  @if(sheet.assignment() != null && v.name().equals(name) && Verdict.ofAssignment(sheet).good())
    <a class="button primary" href="/" data-next-step>${v.t("To my assignments", "내 과제로")}</a>
  @elseif(lesson != null && passed && lesson < KeyLessons.LAST)
    @template.typing.start(v = v, player = name, language = language, option = "lesson", value = String.valueOf(lesson + 1), text = v.t("Next: lesson {0}", "다음: 자리연습 {0}", lesson + 1), next = true)
  @endif
  <%-- A drill's words have keys that a lesson has not reached. --%>
  @if(asked.lesson() == null || (passed && asked.lesson() == KeyLessons.LAST))
    @template.typing.start(v = v, player = name, language = language, option = "drill", value = "true", text = v.t("Drill the weak keys", "약한 글쇠 연습"), next = lesson != null)
  @endif
  @if(asked.seconds() == null && sheet.accurateEnough() && (asked.lesson() == null || passed))
    @template.typing.start(v = v, player = v.name(), language = language, option = "ghost", value = page.game().id().toString(), text = v.t("Race this game", "이 기록과 대결"))
  @endif
@endif
