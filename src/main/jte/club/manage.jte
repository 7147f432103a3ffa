@import dev.scorebook.club.groups.SeasonRule
@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.GroupHead
@import java.util.stream.Collectors
@param Visit v
@param GroupHead page
!{var group = page.group(); var path = page.path(); var season = group.season();}
@template.layout(v = v, title = v.t("Settings: {0}", "{0} 설정", group.name()), body = @`
  @template.club.head(v = v, head = page, tab = "manage")
  <div class="card">
    <h2>${v.t("Name and handicap", "이름과 핸디캡")}</h2>
    <form data-api="PATCH ${path}" data-then="${page.at("")}">
      @template.parts.groupFields(v = v, name = group.name(), handicap = group.handicap())
      <button>${v.t("Save", "저장")}</button>
    </form>
    @if(group.handicap() != null)
      @template.parts.act(v = v, api = "DELETE " + path + "/handicap", text = v.t("Remove the handicap", "핸디캡 없애기"), look = null,
        confirm = v.t("Remove the handicap?", "핸디캡을 없앨까요?"))
    @endif
  </div>
  @if(page.hasSeason())
    <form class="card" data-api="PATCH ${path}" data-then="${page.at("")}">
      <h2>${v.t("The season", "시즌 규칙")}</h2>
      <div class="inline">
        <label class="grow">${v.t("Rank a night by", "경기일 순위 기준")}
          <select name="season.rankBy">
            @for(String by : SeasonRule.RANK_BY)<option value="${by}" selected="${by.equals(season.rankBy())}">${v.t(SeasonRule.titleOf(by))}</option>@endfor
          </select>
        </label>
        <label class="grow">${v.t("Points for 1st, 2nd, …", "1위부터 순위 점수")}
          <input name="season.points" placeholder="10, 7, 5" pattern="[0-9, ]*" value="${season.points().stream().map(String::valueOf).collect(Collectors.joining(", "))}" data-numbers>
        </label>
        <label class="grow">${v.t("Points for coming", "참석 점수")} <input name="season.attendance" type="number" min="0" value="${season.attendance()}" data-number></label>
        <label class="grow">${v.t("Nights needed for a rank", "순위에 필요한 참석 횟수")} <input name="season.minNights" type="number" min="0" value="${season.minNights()}" data-number></label>
      </div>
      <p class="muted">${v.t("Without points, the season goes by average. A change applies to past nights too.", "점수가 없으면 평균으로 순위를 정합니다. 바꾼 규칙은 지난 경기일에도 적용됩니다.")}</p>
      @template.parts.alert(v = v)
      <button>${v.t("Save the season’s rules", "시즌 규칙 저장")}</button>
    </form>
    <div class="card">
      <h2>${v.t("Averages", "에버")}</h2>
      <p>${v.t(group.averageRule().inWords())}</p>
      <a class="button" href="${page.at("/averages/rule")}">${v.t("Change the rule", "규칙 바꾸기")}</a>
    </div>
  @endif
  @if(!group.members().isEmpty())
    <details class="card">
      <summary>${v.t("Someone has left", "회원 빼기")}</summary>
      <p class="muted">${v.t("They leave the lists of members. Their games stay in the nights and seasons, and on the boards.", "회원 명단에서는 빠지고, 기록은 경기일과 시즌, 순위표에 남습니다.")}</p>
      <ul class="rows">
        @for(var member : group.members())
          <li>
            <form class="entry" data-api="DELETE ${path}/members/${member.id().toString()}" data-confirm="${v.t("Take {0} off this group?", "{0} 회원을 모임에서 뺄까요?", member.name())}">
              <div>${member.name()} @template.parts.alert(v = v)</div>
              <button aria-label="${v.t("Remove {0}", "{0} 빼기", member.name())}">${v.t("Remove", "빼기")}</button>
            </form>
          </li>
        @endfor
      </ul>
    </details>
  @endif
  <details class="card">
    <summary>${v.t("Delete this group", "모임 삭제")}</summary>
    <form data-api="DELETE ${path}" data-then="/groups" data-confirm="${v.t("Delete {0}?", "{0} 모임을 삭제할까요?", group.name())}">
      <p class="muted">${v.t("A group can be deleted while it has no games but void ones. Its members stay players.", "게임이 없거나 모두 무효인 모임만 삭제할 수 있습니다. 회원은 선수로 남습니다.")}</p>
      @template.parts.alert(v = v)
      <button class="danger">${v.t("Delete it", "삭제하기")}</button>
    </form>
  </details>
`)
