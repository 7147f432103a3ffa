@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.ClubViews
@import java.time.LocalDate
@import java.util.Comparator
@import java.util.Objects
@param Visit v
@param ClubViews.Shown page
!{var head = page.head(); var days = page.season().days().stream().sorted(Comparator.reverseOrder()).toList(); var ledger = page.club().ledger();}
@template.layout(v = v, title = v.t("Nights: {0}", "{0} 출석부", head.group().name()), body = @`
  @template.club.head(v = v, head = head, tab = "nights", span = page.span().query())
  @if(ledger.days().isEmpty())
    @template.club.firstSteps(v = v, head = head)
  @else
    @template.club.span(v = v, shown = page)
    <p class="muted">${v.t("Each cell is that night’s average, and ★ marks its winner. The newest night is first.", "칸의 숫자는 그날 평균이고 ★는 우승입니다. 최근 경기일이 앞에 옵니다.")}</p>
    <div class="sideways attendance" tabindex="0" role="group" aria-label="${v.t("Members by nights", "회원별 출석")}">
      <table>
        <thead>
          <tr>
            <th class="name">${v.t("Player", "선수")}</th><th>${v.t("Came", "참석")}</th>
            @for(LocalDate day : days)<th><a href="${head.at("/nights/" + day)}" aria-label="${day.toString()}">${day.getMonthValue()}/${day.getDayOfMonth()}</a></th>@endfor
          </tr>
        </thead>
        <tbody>
          @for(var entry : page.table())
            <tr>
              <th class="name" scope="row">${entry.player().name()}</th><td><b>${entry.row().nights()}</b>/${days.size()}</td>
              @for(LocalDate day : days)!{var one = entry.row().on(day).orElse(null);}<%--
              --%>@if(one == null)<td></td>@elseif(Objects.equals(one.rank(), 1))<td class="first">★${one.average().intValue()}</td>@else<td>${one.average().intValue()}</td>@endif<%--
              --%>@endfor
            </tr>
          @endfor
        </tbody>
        <tfoot><tr><th class="name" scope="row">${v.t("Came", "참석")}</th><td></td>@for(LocalDate day : days)<td>${ledger.night(day).size()}</td>@endfor</tr></tfoot>
      </table>
    </div>
    <p class="screen-only">
      <a href="/api/v1/exports${head.at("")}${page.span().dates()}&table=nights&format=xlsx&lang=${v.language().tag()}&fresh=true">${v.t("Every night’s games, for Excel", "경기일별 게임 점수를 엑셀로 내려받기")}</a>
    </p>
    @template.club.send(v = v, table = head.at("/tables/attendance") + page.span().dates())
  @endif
`)
