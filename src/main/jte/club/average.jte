@import dev.scorebook.club.players.Role
@import dev.scorebook.club.season.Means
@import dev.scorebook.club.season.Scores
@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.AveragePages
@param Visit v
@param AveragePages.Averages page
!{var head = page.head(); var member = page.member(); var on = page.on().toString(); var average = page.ledger().averageOn(page.on(), member.id()).orElse(null);}
@template.layout(v = v, title = v.t("The average of {0}", "{0} 에버", member.name()), body = @`
  @template.club.head(v = v, head = head, tab = "averages")
  <div class="with-side">
    <div>
      <div class="head"><h2>${member.name()}</h2><a href="${head.at("/averages")}&on=${on}">${v.t("All averages", "전체 에버")}</a></div>
      <p class="answer">
        @if(average == null)
          ${v.t("No average yet for {0}, so the handicap rests on that day’s own games.", "{0}에는 아직 에버가 없어, 그날 친 게임으로 핸디를 정합니다.", on)}
        @else
          ${v.t("Average for {0}:", "{0} 기준 에버:", on)} <mark>${average.value()}</mark> (${v.t(average.source(v::day))})
        @endif
      </p>
      <p class="muted">${v.t(head.group().averageRule().inWords())}</p>
      @if(average != null && !average.games().isEmpty())
        !{var counted = new Scores(average.games(), java.util.List.of()); var pins = Scores.pins(average.games()); var games = average.games().size();}
        <table id="counted">
          <thead><tr><th>${v.t("Night", "경기일")}</th><th class="wide">${v.t("Games", "게임")}</th><th class="number">${v.t("Pins", "합계")}</th></tr></thead>
          <tbody>
            @for(var day : counted.days())
              <tr>
                <td class="number"><a href="${head.at("/nights/" + day)}">${v.day(day)}</a></td>
                <td><span class="scores">@for(var game : counted.on(day))<a href="/games/${game.game().toString()}/replay">${game.pins()}</a> @endfor</span></td>
                <td class="number">${Scores.pins(counted.on(day))}</td>
              </tr>
            @endfor
          </tbody>
        </table>
        <p><b>${pins} ÷ ${games} = ${Means.of(pins, games).stripTrailingZeros().toPlainString()}</b></p>
      @endif
    </div>
    @if(v.is(Role.REFEREE))
      <div class="card screen-only">
        <h2>${v.t("Set by hand", "직접 지정")}</h2>
        @for(var given : page.ledger().of(member.id()).byHand())
          <form class="entry" data-api="DELETE ${head.at("/averages/" + given.from() + "/" + member.id())}">
            <div>${v.t("{0} from {1}", "{1}부터 {0}", given.average(), given.from())} @template.parts.alert(v = v)</div>
            <button class="quiet">${v.t("Take it back", "지정 취소")}</button>
          </form>
        @endfor
        <form data-api="PUT ${head.at("/averages")}">
          <input type="hidden" name="averages.0.player" value="${member.name()}">
          <label>${v.t("Average", "에버")} <input type="number" name="averages.0.average" min="0" required data-number></label>
          <label>${v.t("It holds from", "적용 시작일")} <input type="date" name="from" value="${on}" required></label>
          @template.parts.alert(v = v)
          <button>${v.t("Save", "저장")}</button>
        </form>
      </div>
    @endif
  </div>
`)
