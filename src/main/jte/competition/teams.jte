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
      <form data-api="POST ${page.path()}/draw" data-module="teams" data-teams="${drawn}">
        <input type="hidden" name="teams" value="null" data-json>
        <p class="muted">${v.t("To move someone, change the number of their team.", "팀을 옮기려면 그 사람의 팀 번호를 바꾸세요.")}</p>
        <div class="picked">
          @for(StandingsRow.MeetRow row : rows.stream().sorted(Comparator.comparing(StandingsRow.MeetRow::team, Comparator.nullsFirst(Integer::compare))).toList())
            <label>${row.name()} <input type="number" min="1" max="${drawn}" value="${Objects.toString(row.team(), "")}" data-entrant="${row.entrant()}"></label>
          @endfor
        </div>
        @template.parts.alert(v = v)
        <button>${v.t("Save the teams", "이대로 저장")}</button>
      </form>
    @endif
  </details>
@endif
