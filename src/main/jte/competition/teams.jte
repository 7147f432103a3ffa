@import dev.scorebook.competition.season.StandingsRow
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@import java.util.Comparator
@import java.util.Objects
@param Visit v
@param CompetitionPages.Sheet page
!{var rows = page.named().places(); int drawn = rows.stream().map(StandingsRow.MeetRow::team).filter(Objects::nonNull).max(Integer::compare).orElse(0);}
@if(rows.size() > 1)
  <details class="card screen-only" id="teams">
    <summary>${v.t("Teams", "팀 나누기")}</summary>
    <form class="inline" data-api="POST ${page.path()}/draw" data-confirm="${drawn > 0 ? v.t("Draw the teams again?", "팀을 다시 나눌까요?") : null}">
      <label class="grow">${v.t("How many teams", "팀 수")}
        <input name="teams" type="number" min="1" max="${rows.size()}" value="${drawn > 0 ? drawn : Math.max(2, rows.size() / 4)}" required data-number>
      </label>
      <button class="primary">${v.t("Draw even teams", "고르게 나누기")}</button>
      @template.parts.alert(v = v)
    </form>
    @if(drawn > 0)
      <form data-api="POST ${page.path()}/draw">
        <div class="picked">
          @for(StandingsRow.MeetRow row : rows.stream().sorted(Comparator.comparing(StandingsRow.MeetRow::team, Comparator.nullsFirst(Integer::compare))).toList())
            <label>${row.name()}
              <select name="teams" data-member="${row.entrant()}">
                <option value="">-</option>
                @for(int team = 1; team <= drawn; team++)<option value="${team - 1}" selected="${Objects.equals(team, row.team())}">${v.t("Team {0}", "{0}팀", team)}</option>@endfor
              </select>
            </label>
          @endfor
        </div>
        @template.parts.alert(v = v)
        <button>${v.t("Save the teams", "이대로 저장")}</button>
      </form>
    @endif
  </details>
@endif
