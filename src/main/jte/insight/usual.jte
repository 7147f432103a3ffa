@import dev.scorebook.query.insights.Insight
@import dev.scorebook.rules.Questions.Question
@import dev.scorebook.rules.Rules
@import dev.scorebook.web.Visit
@import java.util.UUID
@param Visit v
@param UUID player
@param Rules rules
@param String filters = ""
!{var path = "/players/" + player + "/insights?kind=" + rules.kind() + filters;}
<section>
  <div class="head"><h2>${v.t("Insights", "기록 분석")}</h2><a href="${path}">${v.t("Ask your own", "직접 묻기")}</a></div>
  <div class="chips usual">
    @for(Question question : Insight.usual(rules))<a class="chip" href="${path}&metric=${question.metric()}&by=${question.by()}">${v.t(question.text())}</a>@endfor
  </div>
</section>
