@import dev.scorebook.query.insights.Insight
@import dev.scorebook.rules.Questions.Question
@import dev.scorebook.web.InsightPages
@import dev.scorebook.web.Visit
@import java.util.Map
@param Visit v
@param InsightPages.Asking page
!{var chart = page.chart(); var insight = chart.insight(); var rules = insight.rules(); var home = "/players/" + page.player().id();}
!{var then = page.asked("asOf").isEmpty() ? "" : "&asOf=" + Visit.encoded(page.asked("asOf"));}
@template.layout(v = v, title = page.player().name() + " · " + v.t("Insights", "기록 분석"), summary = chart.title(v), body = @`
  <div class="hero">
    <div class="title">
      <div><p class="label">${v.t("Insights", "기록 분석")}</p><h1>${page.player().name()}</h1></div>
      <div class="actions"><a class="button" href="${home}?kind=${rules.kind()}${then}">${v.t("Stats and history", "통계와 경기 기록")}</a></div>
    </div>
  </div>
  @if(page.kinds().size() > 1)
    @template.parts.kindTabs(v = v, kinds = page.kinds(), chosen = rules.kind(), address = one -> home + "/insights?kind=" + one + then)
  @endif
  @template.parts.asOf(v = v, asOf = page.asked("asOf"))
  <nav class="chips usual" id="usual" aria-label="${v.t("Ready-made questions", "자주 묻는 질문")}">
    @for(Question question : Insight.usual(rules))
      <a class="chip" href="${page.addressOf(question)}" aria-current="${insight.answers(question) ? "true" : null}">${v.t(question.text())}</a>
    @endfor
  </nav>
  <div class="card insight">
    @template.insight.form(v = v, page = page)
    <div id="view">
      @if(chart.bars().isEmpty())
        <p class="empty">${v.t("No finished game answers this yet. Try another question, or fewer filters.", "이 질문에 답할 게임이 아직 없습니다. 다른 질문을 고르거나 조건을 줄여 보세요.")}</p>
      @else
        @template.insight.answer(v = v, chart = chart)
        <div class="answered">
          @if(page.picture() != null)
            <div>${page.picture()}</div>
          @elseif(!chart.isNamed())
            <div>@template.insight.columns(v = v, chart = chart)</div>
          @endif
          @template.insight.table(v = v, chart = chart, chosen = page.asked("key"))
        </div>
      @endif
      @if(page.behind() != null)
        !{var bar = page.behind().bar();}
        <section id="games">
          <h2>${bar.label()}: ${chart.inWords(v, bar.row())}</h2>
          @template.parts.history(v = v, player = page.player(), games = page.behind().games().items(), ratings = Map.of())
          @if(page.behind().games().next() != null)
            <p><a class="button" href="${v.with("cursor", page.behind().games().next())}#games">${v.t("Earlier games", "이전 게임")}</a></p>
          @endif
        </section>
      @endif
    </div>
  </div>
`)
