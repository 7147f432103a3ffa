@import dev.scorebook.club.players.Role
@import dev.scorebook.club.season.Scores
@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.AveragePages
@param Visit v
@param AveragePages.Averages page
!{var head = page.head(); var group = head.group(); var ledger = page.ledger(); var on = page.on().toString(); var referee = v.is(Role.REFEREE);}
@template.layout(v = v, title = v.t("Averages: {0}", "{0} 에버", group.name()), body = @`
  @template.club.head(v = v, head = head, tab = "averages")
  <div class="with-side">
    <div>
      <div class="head">
        <h2>${v.t("Averages for {0}", "{0} 기준 에버", on)}</h2>
        <form class="inline screen-only" data-follows>
          <input type="hidden" name="kind" value="${head.rules().kind()}">
          <input type="date" name="on" value="${on}" required aria-label="${v.t("For another day", "다른 날짜")}">
        </form>
      </div>
      <p id="rule">
        ${v.t(group.averageRule().inWords())}
        @if(referee)<a class="screen-only" href="${head.at("/averages/rule")}&on=${on}">${v.t("Change the rule", "규칙 바꾸기")}</a>@endif
      </p>
      @if(!group.members().isEmpty())
        <div class="sideways" tabindex="0" role="group" aria-label="${v.t("Averages", "에버")}">
          <table id="averages">
            <thead>
              <tr>
                <th class="wide">${v.t("Player", "선수")}</th>
                @if(ledger.hasHandicap())<th class="number">${v.t("Handicap", "핸디")}</th>@endif
                <th class="number">${v.t("Average", "에버")}</th>
              </tr>
            </thead>
            <tbody>
              @for(var member : group.members())
                !{var average = ledger.averageOn(page.on(), member.id());}
                <tr>
                  <td class="what">
                    <b>${member.name()}</b>
                    <small><a href="${head.at("/averages")}&on=${on}&player=${member.id().toString()}">${average.map(one -> v.t(one.source(v::day))).orElse(v.t("none yet", "아직 없음"))}</a></small>
                  </td>
                  @if(ledger.hasHandicap())<td class="number">${ledger.handicapOn(page.on(), member.id()).orElse(null)}</td>@endif
                  <td class="number score">${average.map(Scores.Average::value).orElse(null)}</td>
                </tr>
              @endfor
            </tbody>
          </table>
        </div>
        @template.club.send(v = v, table = head.at("/tables/averages") + "&on=" + on)
      @endif
    </div>
    @if(referee)
      <form class="card screen-only" data-module="averages" data-address="${head.at("/averages")}">
        <h2>${v.t("Paste old averages", "기존 에버 붙여 넣기")}</h2>
        <p class="muted">${v.t("Each holds until the rule has newer games to go by. New names become members.", "규칙에 쓸 새 게임이 쌓일 때까지 이 값을 씁니다. 새 이름은 회원으로 추가됩니다.")}</p>
        <label>${v.t("Names and averages", "이름과 에버")} <textarea rows="5" required placeholder="${v.t("Ann 172", "김영희 172")}"></textarea></label>
        <div class="pasted"></div>
        <label>${v.t("They hold from", "적용 시작일")} <input type="date" name="from" value="${on}" required></label>
        @template.parts.alert(v = v)
        <button>${v.t("Set these averages", "이 에버로 지정")}</button>
      </form>
    @endif
  </div>
`)
