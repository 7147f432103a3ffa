@import dev.scorebook.query.insights.Axis
@import dev.scorebook.rules.Rules
@import dev.scorebook.rules.Stat
@import dev.scorebook.web.InsightPages
@import dev.scorebook.web.Visit
@import java.util.stream.Stream
@param Visit v
@param InsightPages.Asking page
!{var insight = page.chart().insight(); var rules = insight.rules(); var choices = page.choices(); var last = page.asked("last");}
!{var counts = Stream.of("3", "5", "10", "20", "30", "50", "100", last).filter(count -> !count.isEmpty()).distinct().toList();}
<%-- The metrics on offer follow the dimension, and the ready-made questions keep the filters, so both are drawn again with the answer. --%>
<form hx-get="/players/${page.player().id().toString()}/insights" hx-trigger="change delay:200ms, submit" hx-sync="this:replace"
  hx-select="#view" hx-target="#view" hx-select-oob="#metric,#usual" hx-swap="outerHTML" hx-replace-url="true">
  <input type="hidden" name="kind" value="${rules.kind()}">
  @if(!page.asked("asOf").isEmpty())<input type="hidden" name="asOf" value="${page.asked("asOf")}">@endif
  <div class="asking">
    <label>${v.t("Show", "볼 기록")}
      <select name="metric" id="metric">
        @for(Stat stat : insight.by().metrics(rules))<option value="${stat.name()}" selected="${stat.equals(insight.metric())}">${v.t(stat.title())}</option>@endfor
      </select>
    </label>
    <label>${v.t("By", "나누는 기준")}
      <select name="by" id="by">
        @for(Axis by : Axis.allOf(rules))<option value="${by.id()}" selected="${by.id().equals(insight.by().id())}">${v.t(by.title())}</option>@endfor
      </select>
    </label>
    <label>${v.t("In", "범위")}
      <select name="last" id="last">
        <option value="">${v.t("All games", "모든 게임")}</option>
        @for(String count : counts)
          <option value="${count}" selected="${count.equals(last)}">${v.t("The last {0}", "최근 {0}게임", count)}</option>
        @endfor
      </select>
    </label>
    <label>${v.t("Beside", "비교 대상")}
      <select name="beside" id="beside">
        <option value="">${v.t("Nobody", "없음")}</option>
        @if(!choices.groups().isEmpty())
          <optgroup label="${v.t("Groups", "모임")}">@template.insight.options(choices = choices.groups(), chosen = page.asked("beside"))</optgroup>
        @endif
        <optgroup label="${v.t("Players", "선수")}">@template.insight.options(choices = choices.players(), chosen = page.asked("beside"))</optgroup>
      </select>
    </label>
  </div>
  <details open="${page.isNarrowed()}">
    <summary>${v.t("More filters", "조건 더 보기")}</summary>
    <div class="asking">
      <label>${v.t("From", "시작일")} <input type="date" name="from" value="${page.asked("from")}"></label>
      <label>${v.t("To", "종료일")} <input type="date" name="to" value="${page.asked("to")}"></label>
      @template.insight.filter(v = v, page = page, name = "group", label = v.t("Group", "모임"), choices = choices.groups())
      @template.insight.filter(v = v, page = page, name = "competition", label = v.t("Competition", "대회"), choices = choices.competitions())
      @template.insight.filter(v = v, page = page, name = "opponent", label = v.t("Opponent", "상대"), choices = choices.opponents())
      @for(Rules.Facet facet : rules.facets())
        @template.parts.choice(v = v, name = facet.name(), label = facet.name(), values = facet.values(), chosen = page.asked(facet.name()),
          any = rules.dividingFacet().filter(facet::equals).isEmpty())
      @endfor
    </div>
  </details>
</form>
