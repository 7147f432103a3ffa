@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.OrganiserPages
@import java.util.Objects
@param Visit v
@param OrganiserPages.Form page
!{var league = page.shape().isLeague(); var meet = !page.format().pairsSides(); var averaged = page.kind().scoresAddUp();}
<h2>${meet ? v.t("Who came", "참가자") : league ? v.t("Teams", "팀과 선수") : v.t("Entrants", "참가자")}</h2>
@if(league)
  <label class="figure">${v.t("Players a team", "팀당 인원")}
    <input id="team-size" name="${averaged ? "rules.teamSize" : null}" type="number" min="1" max="${averaged ? 8 : 50}" value="4" required data-number data-team-size>
  </label>
  @if(averaged)<p class="muted small">${v.t("That many bowl in a fixture. The rest of a roster are reserves.", "한 경기에 치는 인원입니다. 명단의 나머지는 후보가 됩니다.")}</p>@endif
@endif
@if(averaged && page.group() != null)
  <button type="button" data-module="club-night" data-group="${page.group().id().toString()}" data-kind="${page.kind().kind()}" hidden></button>
@endif
<div class="chips">
  @for(OrganiserPages.Candidate one : page.candidates())
    <button type="button" class="chip" aria-pressed="false" value="${one.name()}" data-average="${Objects.toString(one.average(), "")}"
      data-handicap="${Objects.toString(one.handicap(), "")}">${one.name()}</button>
  @endfor
</div>
<label>${v.t("Type or paste a list", "명단 입력 또는 붙여 넣기")}
  <textarea rows="3" data-list placeholder="${page.listHint(v)}"></textarea>
</label>
<div class="pasted"></div>
<p><button type="button" data-add>${v.t("Add them", "명단에 추가")}</button></p>
<div class="sideways">
  <table class="roster" hidden>
    <thead>
      <tr>
        @if(league)<th>${v.t("Team", "팀")}</th>@endif
        <th>${v.t("Name", "이름")}</th>
        @if(averaged)<th>${v.t("Avg", "에버")}</th><th>${v.t("Hcp", "고정 핸디")}</th>@endif
        @if(league)<th><abbr title="${v.t("Captain", "주장")}">${v.t("(C)", "주장")}</abbr></th>@endif
        @if(meet)<th>${v.t("Guest", "게스트")}</th><th>${v.t("Tag", "구분")}</th>@endif
        <td></td>
      </tr>
    </thead>
    <tbody></tbody>
  </table>
</div>
<template data-row>
  <tr>
    @if(league)<td><input data-field="team" maxlength="100" aria-label="${v.t("Team", "팀")}"></td>@endif
    <td><input data-field="name" required aria-label="${v.t("Name", "이름")}"></td>
    @if(averaged)
      <td class="figure"><input data-field="average" inputmode="numeric" pattern="-?[0-9]+" aria-label="${v.t("Entering average", "시작 에버")}"></td>
      <td class="figure"><input data-field="handicap" pattern="-?[0-9]+" aria-label="${v.t("Fixed handicap", "고정 핸디")}"></td>
    @endif
    @if(league)<td><input data-field="captain" type="checkbox" aria-label="${v.t("Captain, who may type in results", "주장 (결과를 입력할 수 있음)")}"></td>@endif
    @if(meet)
      <td><input data-field="guest" type="checkbox" aria-label="${v.t("Guest", "게스트")}"></td>
      <td class="figure"><input data-field="tag" aria-label="${v.t("Tag, spread evenly over the teams", "구분 (팀마다 고르게 나눔)")}"></td>
    @endif
    <td><button type="button" class="quiet" aria-label="${v.t("Remove", "빼기")}">✕</button></td>
  </tr>
</template>
