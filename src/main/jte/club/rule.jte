@import dev.scorebook.club.groups.AverageRule
@import dev.scorebook.club.season.Scores
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.AveragePages
@param Visit v
@param AveragePages.Trial page
!{var head = page.now().head(); var group = head.group(); var on = page.now().on(); var fields = page.fields(); var here = head.at("/averages/rule") + "&on=" + on;}
@template.layout(v = v, title = v.t("The rule for averages", "에버 규칙"), body = @`
  @template.club.head(v = v, head = head, tab = "averages")
  <div class="head"><h2>${v.t("The rule for averages", "에버 규칙")}</h2></div>
  <nav class="chips" aria-label="${v.t("Common rules", "많이 쓰는 규칙")}">
    <a class="chip" href="${here}&by=quarter&count=12&cap=200">${v.t("Last quarter’s mean, capped at 200", "직전 분기 평균, 상한 200")}</a>
    <a class="chip" href="${here}&by=games&count=12">${v.t("The last 12 games", "최근 12게임")}</a>
    <a class="chip" href="${here}&by=nights&count=3">${v.t("The last 3 nights", "최근 3회")}</a>
    <a class="chip" href="${here}&by=all&count=12">${v.t("Every game so far", "누적 평균")}</a>
  </nav>
  <div class="rule">
    @template.parts.filters(address = head.path() + "/averages/rule", fields = @`
      <input type="hidden" name="kind" value="${head.rules().kind()}">
      <label class="grow by">${v.t("The mean of", "평균을 낼 범위")}
        <select name="by">
          <option value="all">${v.t("all earlier games", "이전 모든 게임")}</option>
          <option value="games" selected="${"games".equals(fields.by())}" data-counted>${v.t("the last few games", "최근 몇 게임")}</option>
          <option value="nights" selected="${"nights".equals(fields.by())}" data-counted>${v.t("the last few nights", "최근 몇 회")}</option>
          @for(String period : AverageRule.PERIODS)
            <option value="${period}" selected="${period.equals(fields.by())}">${v.t("the last {0}", "직전 {0}", AverageRule.titleOf(period))}</option>
          @endfor
        </select>
      </label>
      <label class="grow count">${v.t("How many", "게임 또는 회 수")} <input type="number" name="count" min="1" value="${fields.count()}"></label>
      <label class="grow">${v.t("Fractions", "소수점")}
        <select name="round">
          <option value="down">${v.t("are dropped", "버림")}</option>
          <option value="nearest" selected="${"nearest".equals(fields.round())}">${v.t("are rounded", "반올림")}</option>
        </select>
      </label>
      <label class="grow">${v.t("At most (optional)", "상한 (선택)")} <input type="number" name="cap" min="1" value="${fields.cap()}"></label>
      <label class="grow">${v.t("Preview for", "미리 볼 날짜")} <input type="date" name="on" value="${on.toString()}"></label>
    `)
  </div>
  <div id="view">
    @if(page.rule() == null)
      @template.parts.alert(v = v, text = page.error())
    @else
      <form class="card" data-api="PATCH ${head.path()}" data-then="${head.at("/averages")}&on=${on.toString()}">
        <p class="answer">${v.t(page.rule().inWords())}</p>
        <p class="muted">${v.t("It applies to past nights too, so their handicaps and places can change. Competitions keep the averages that they began with.",
          "지난 경기일에도 적용되므로 핸디와 순위가 달라질 수 있습니다. 대회는 시작할 때의 에버를 그대로 씁니다.")}</p>
        <input type="hidden" name="average" value="${Json.write(page.rule())}" data-json>
        @template.parts.alert(v = v)
        <button class="primary">${v.t("Use this rule", "이 규칙 쓰기")}</button>
      </form>
      @if(!group.members().isEmpty())
        <table id="trial">
          <thead><tr><th class="wide">${v.t("Player", "선수")}</th><th class="number">${v.t("Now", "지금")}</th><th class="number">${v.t("By this rule", "이 규칙")}</th></tr></thead>
          <tbody>
            @for(var member : group.members())
              !{var scores = page.now().ledger().of(member.id()); var tried = scores.averageOn(on, page.rule());}
              <tr>
                <td class="what"><b>${member.name()}</b> <small>${tried.map(one -> v.t(one.source(v::day))).orElse(v.t("none yet", "아직 없음"))}</small></td>
                <td class="number">${scores.averageOn(on, group.averageRule()).map(Scores.Average::value).orElse(null)}</td>
                <td class="number score">${tried.map(Scores.Average::value).orElse(null)}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      @endif
    @endif
  </div>
`)
